// Other ways to say what should be.
import { QUOTATION } from '../masking.ts';
import { IS, OPENING, type Rule, rule, WRITTEN_OUT } from './rule.ts';

const LIST = '(?: (?:in|on) the (?:list|table|results|page))?';
const SHOWN = '(?:listed|shown|displayed|visible|there|present)';
const REMAINS = `(?:${IS} (?:${SHOWN}|left)|remains?|should remain)`;
const AMOUNT = '(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)';

const VERBS: Rule[] = [
  rule('^(?:i|we|you) (?:should |can )?(?:now )?see that ', 'verify that '),
  rule('^expect to find (.+?)(?: there)?$', 'expect $1'),
  rule('\\b(?:(should|to) turn|turns) up\\b', 'should appear'),
  rule('^((?:then |now )?(?:i|we|you)(?: should)?(?: now)?) (?:get|receive|find|be offered)\\b', '$1 see'),
  rule('^(?:look for|observe|(?:it should|should) (?:come back with|return)) (?=.)', 'expect '),
  rule('\\b((?:is|are|be)(?: not| no longer| still| now)?) (?:back|offered)\\b(?! (?:at|to)| on (?!the ))', '$1 shown'),
  rule('^((?:i|we|you) should)(?: now| still)? be looking at ', '$1 see '),
  rule(`\\b(is|be) back (?:to|at) (?=${WRITTEN_OUT}$)`, '$1 '),
  rule(`\\b(?:is|(should|to) be) down to (?=${AMOUNT} [a-z]+s\\b)`, 'should have '),
  rule('\\b(?:(should|must|to) default|defaults) to ', 'should equal '),
  rule(
    `\\b(?:(?:should|must|to) (?:ask|warn|offer|report|count)|asks|warns|offers|reports|counts)(?= (?:an? |the )?${WRITTEN_OUT})`,
    'should show',
  ),
  rule(
    '\\b(?:(?:should|must|to)(?: now)? (?:sit|come)|sits|comes) (?=(?:under|in|before|after|above|below) )',
    'should be listed ',
  ),
  rule(`^(${OPENING})(${AMOUNT} [a-z]+) (?:${IS} left|(?:should |to )?remains?)(${LIST})$`, '$1$2 should be listed$3'),
  rule(`^${OPENING}(the .+ (?:field|box)) ${IS} (?:flagged|marked) with (${QUOTATION})$`, 'expect $2 next to $1'),
  rule('\\b(?:slide|fade|drop) (?:in|out|down|open)$', 'appear'),
  rule(
    `^(${OPENING})(?:i|we|you|the user) ${IS} (?:asked|prompted) to (?:log|sign) ?in(?: again)?$`,
    '$1the password field is shown',
  ),
  rule('\\b(?:should have|has|have) left (?=the )', 'should be gone from '),
  rule(`(?<=(?:\\b(?:switch|toggle)\\b.*|${QUOTATION}) ${IS} )(?=(?:on|off)$)`, 'turned '),
  rule('\\bthe (?:active|current|selected) one$', 'selected'),
  rule(`(${WRITTEN_OUT}) (${IS}) the (?:active|current|selected) tab$`, 'the $1 tab $2 selected'),
  rule(`(?<=(?:dropdown|selector|picker) ${IS}) on (?=${WRITTEN_OUT}$)`, ' set to '),
];

const ENTRY = `${WRITTEN_OUT}|(?!it |the )[a-z]+`;

/** What is said of an entry is looked for under that label in its row. */
const DETAILS: Rule[] = [
  rule(`(?<=^in the row for (?:${WRITTEN_OUT}|\\S+))(?<!,) (?=the )`, ', '),
  rule(
    `^${OPENING}(${ENTRY}) ${IS} (due|assigned|owned|created|updated|priced|rated|scheduled) (?:on|at|by|to|for) (${WRITTEN_OUT})$`,
    'in the row for $1, the $2 equals $3',
  ),
];

const NOUNS: Rule[] = [
  rule('\\bthe dropdown(?= (?:should |to )?(?:lists?|offers?)\\b)', 'the menu'),
  rule(`(?<=^in .+, )${OPENING}the (tag|label|badge) ${IS} ([a-z]+)$`, 'expect the $1 $2'),
  rule(`^(${OPENING})the [a-z]+s (?=${WRITTEN_OUT}(?:,| and) .* (?:are|should) )`, '$1'),
  rule(`^(?:i|we|you) (?:should )?see (${WRITTEN_OUT}) as (the (?:page )?heading)$`, '$2 is $1'),
  rule(
    `\\bthe (?:dialog|window|modal) ${IS} (?:headed|titled|called) (${WRITTEN_OUT})$`,
    'the dialog titled $1 is shown',
  ),
  rule(`\\bthe page ${IS} headed `, 'the heading is '),
  rule(`\\b(reads?|says?|shows?) (?:just|exactly) (?=${QUOTATION}$)`, 'is '),
  rule('\\bthe (red|green|yellow|orange|blue) (?:bar|strip)\\b', 'the $1 banner'),
  rule(' among (?=the [a-z ]+s$)(?<!\\b(?:is|be|appears?|not) among )', ' in '),
  rule('(?<=\\b(?:settings|preferences|the \\p{Lu}\\S*) )window\\b|\\bwindow(?= titled)', 'dialog'),
  rule(`(?<=\\bthe [a-z]+(?: [a-z]+)?) (?:shown|displayed|given)(?= ${IS} )`, ''),
  rule(`\\bthe ([a-z]+) (?:with|that has) the (?:subject|title|name|text) (?=${QUOTATION})`, 'the $1 '),
  rule(
    `^(.+?) (?:should )?(?:gives?|shows?|lists?) the ([a-z]+(?: [a-z]+)?) as (${WRITTEN_OUT})$`,
    'in $1, the $2 is $3',
  ),
  rule('^in ((?:verify|check|confirm|ensure|expect|make sure)(?: that)?) (?=the .*, the )', 'in '),
];

const LISTS: Rule[] = [
  rule(`^${OPENING}there ${IS} (links|tabs|buttons|columns) for (.+)$`, 'expect the $2 $1'),
  rule(
    `^${OPENING}(${ENTRY}) and (${ENTRY}) ${IS} the only (?:two )?[a-z]+s(?: left)?(${LIST})$`,
    'only $1 and $2 remain$3',
  ),
  rule(` appears,? but (${WRITTEN_OUT}) does(?: not|n't)$`, ' appears but not $1'),
  rule(`, (${WRITTEN_OUT}|[a-z]+) among them$`, ', including $1'),
  rule(
    `(${IS} in the (list|table)),? (?:but|and|while) (.+?) (?:is|are|should) ?(?:not|n't)(?: be)?$`,
    '$1; expect $3 not to be in the $2',
  ),
  rule(
    '(?<=\\b(?:is|be|appears?)(?: not)?(?: still| now)?) (?:one of|among) (?:them|the (?:options|choices|suggestions|results|matches))$',
    ' listed',
  ),
  rule('(?<=\\b(?:is|be|appears?)(?: still| now)?) (?:one of|among) (?=the [a-z]+s$)', ' listed in '),
  rule(
    `\\b(${SHOWN}|ticked|checked|selected|enabled|disabled)(${LIST}),? (?:but|and|while) (.+?) (is|are|should) ?(?:not|n't)(?: be)?$`,
    '$1$2; expect $3 not to be $1$2',
  ),
  rule(
    `^(${OPENING})(${WRITTEN_OUT}) (?:comes|should come|${IS})(?: listed)?(?: the)? (first|last)(?: [a-z]+)?${LIST}$`,
    '$1the $3 row is $2',
  ),
  rule(
    `^(${OPENING})(${WRITTEN_OUT}) ${IS} (?:at )?the top(?: row| entry| item)?(?: (?:of|in) the (?:list|table))?$`,
    '$1the first row is $2',
  ),
  rule(
    `^(${OPENING})(?:the )?(first|last) (?:row|entry|item|result|[a-z]+(?= in the))${LIST} ${IS} (${WRITTEN_OUT})$`,
    '$1the $2 row is $3',
  ),
  rule(
    `^${OPENING}(?:(${ENTRY}) ${IS} the only [a-z]+(?: (?:${SHOWN}|left))?|only (${ENTRY}) ${REMAINS})(${LIST})$`,
    'the page shows «$1$2»$3; the list with «$1$2» has 1 item',
  ),
  rule(
    `^${OPENING}only (${ENTRY}) and (${ENTRY}) ${REMAINS}(${LIST})$`,
    'the page shows «$1»$3; the list with «$1» shows «$2»; the list with «$1» has 2 items',
  ),
];

/** Notes that leave out their verb. */
const SHORTHAND: Rule[] = [
  rule('^no more (.+)$', '$1 is gone'),
  rule('^(?=no )', 'expect '),
  rule(`^(?:the )?(error|message|warning)(?: message)?(?: shown| displayed)?: (${QUOTATION})$`, 'expect the $1 $2'),
  rule(
    '^((?:(?! (?:is|are|be|not) ).)+?) (not )?(visible|shown|displayed|listed|checked|enabled|disabled)$',
    '$1 is $2$3',
  ),
];

export const STATEMENTS = [...VERBS, ...NOUNS, ...DETAILS, ...LISTS, ...SHORTHAND];
