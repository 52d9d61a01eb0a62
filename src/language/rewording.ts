// Plainer ways to say a step that the grammar has declined. The grammar must still read each in full.
import { DATA_NOUNS } from './tables.ts';

/** Quotations are masked while a step is reworded, so that no pattern looks inside them. */
export const QUOTATION = '\uE000\\d+\uE001';
const ENTRY = `(?:${DATA_NOUNS.join('|')}|item|entry|row|result|one)`;
const POINT = '(?:click|press|hit|tap)';

const rule = (pattern: string, replacement: string): [RegExp, string] => [new RegExp(pattern, 'i'), replacement];

/** Words around an instruction that give its reason and ask for nothing. */
const CHATTER = [
  rule("^(?:let's [^,]+, so|when (?:you're|you are) (?:happy|done|ready),) ", ''),
  rule(
    "^(?:(?:and|then|now|first|next|finally),? )*(?:go ahead and|this time,?|at this point,?|let's|(?:i|we) (?:need|want|have) to|over(?= in| on)) ",
    '',
  ),
  rule(',? (?:since|because) (?!.*\\b(?:and|then|should|verify)\\b).*$', ''),
  rule(
    '^(?!.*\\b(?:should|verify|check|expect|ensure|sure|confirm|and|then)\\b.* by \\w+ing).+? by (click|press|select|tick|enter)ing ',
    '$1 ',
  ),
  rule(
    `(${POINT} .*(?:${QUOTATION}|button|icon|link|tab)) to (?:bring up|show|see|reveal|view|display|expand|start|reach|edit|delete|remove|log|sign) (?!.*\\b(?:and|then)\\b).*$`,
    '$1',
  ),
];

const SYNONYMS = [
  rule(',? (?:just )?to be (?:sure|safe)$', ''),
  rule('^no more (.+)$', '$1 is gone'),
  rule(' is (?:one of|among) the (?:options|choices|suggestions|results)$', ' is listed'),
  rule('\\b(settings|preferences) window\\b', '$1 dialog'),
  rule(' (?:are )?left(?= in the |$)', ''),
  rule(`\\bthe (${ENTRY}) (?:with|that has) the (?:subject|title|name|text) (?=\uE000)`, 'the $1 '),
  rule('^replace the search (?:text|term|query) with ', 'set the search box to '),
  rule('^((?:then |now )?(?:i|we|you)(?: should)?(?: now)?) (?:get|receive)\\b', '$1 see'),
  rule('^(?:look for|observe) (?=.)', 'expect '),
  rule('\\b(is|are|be) back\\b(?! (?:on|at|to))', '$1 shown'),
  rule('\\bthe (?:active|current|selected) one$', 'selected'),
  rule('\\b(asks?|warns?)(?= \uE000)', 'says'),
  rule("^(?:(?:i|we) (?:want|need) to [^,]+|[^,]*\\b(?:don't|do not) (?:use|need|want)[^,]*), so ", ''),
  rule('^((?:i )?(?:open|go to)) (?:the )?(.+?) (?:using|via|with) the (button|link|tab)\\b', '$1 the $2 $3'),
  rule('^overwrite (.+) with ', 'set $1 to '),
  rule('^leave (?:the )?(.+?)(?: field)? (?:blank|empty)\\b', 'clear the $1 field'),
  rule('^((?:log|sign) ?in),? (?:\\((.+)\\)|(?:so )?use (.+))$', '$1 with $2$3'),
];

/** Notes that leave out their verb. */
const SHORTHAND = [
  rule('^(?=(?:ctrl|cmd|shift|alt) ?\\+)', 'press '),
  rule(`^(?:${POINT} |choose |select )?(?=[^>→]+ [>→] )(?!open|go |navigate)`, 'open '),
  rule('^(?=no )', 'expect '),
  rule(`^(?:the )?(error|message|warning)(?: message)?(?: shown| displayed)?: (${QUOTATION})$`, 'expect the $1 $2'),
  rule('^(?:it should|should) come back with ', 'expect '),
  rule(
    '^((?:(?! (?:is|are|be|not) ).)+?) (not )?(visible|shown|displayed|listed|checked|enabled|disabled)$',
    '$1 is $2$3',
  ),
  rule('^(user ?name|e-?mail|password): (\\{\\{[\\w.-]+\\}\\})$', 'type $2 into $1'),
  rule('^((?:i )?type) ([a-z]{2,})$', '$1 "$2"'),
  rule('^((?:i )?(?:type|enter)) (?!some|any)([a-z]{2,})(?= in(?:to)? the search )', '$1 "$2"'),
  rule('^((?:type|enter) \\S+ in(?:to)?) (?!the )([a-z]+(?: [a-z]+){1,3})$', '$1 "$2"'),
];

/** Statements about a list, and wishes with one usual way to meet them. */
const IDIOMS = [
  rule(
    `^(.*?)(${QUOTATION}|\\b[A-Z][\\w-]*(?: [A-Z][\\w-]*)*) (?:comes|is|should (?:be|come)|to be) (?:listed |now )?(?:the )?(first|last)(?: ${ENTRY})?(?: in the (?:list|table))?$`,
    '$1the $3 row shows $2',
  ),
  rule(
    `^(.*?)(${QUOTATION}) (?:is|should be|to be) the only ${ENTRY} (?:in the list|listed|left|shown)$`,
    '$1the list shows $2; the list has 1 item',
  ),
  rule(
    '^sort(?: the (?:table|list))? by (?!.*\\b(?:asc|desc|first|high|low))(.+?)(?: column)?$',
    'click $1 in the table',
  ),
  rule(`^mark (?:the )?(.+?)(?: ${ENTRY})? as (?:done|completed?)$`, 'check the checkbox next to $1'),
];

const RULES = [...CHATTER, ...SYNONYMS, ...SHORTHAND, ...IDIOMS];

/** The step after each rule that applies, each building on the last. The plainest comes first. */
export function rewordings(masked: string): string[] {
  const plainer = [masked];
  for (const [pattern, replacement] of RULES) {
    const text = plainer.at(-1) ?? '';
    if (pattern.test(text)) plainer.push(text.replace(pattern, replacement));
  }
  return plainer.slice(1).reverse();
}
