// Other ways to ask for an action.
import { QUOTATION } from '../masking.ts';
import { acting, POINT, type Rule, rule, WRITTEN_OUT } from './rule.ts';

/** Where a clause starts and ends. */
const FIRST = '(?<=^(?:i |now |then )?|, |\\band |\\bthen )';
const LAST = '(?=$|,| and | then )';
const VALUE = `(${WRITTEN_OUT}|[^\\s,]+)`;
const IT = '(?:it|the (?:new )?[a-z]+)';
const TEXT_BOX = '(?:box|field|editor|area|textarea|input)';
const GO_TO = '(?:open|reach|(?:go|get|return|navigate|jump)(?: back)? to)';

const POINTING: Rule[] = [
  acting('\\bthe (?:button|link) with (?:the|an?) (?=\\S+ icon\\b)', 'the '),
  acting(' (?:(?:just )?to the (?:left|right) of|in front of|opposite) ', ' next to '),
  acting(' (?:(?:that|which) belongs?|belonging) to ', ' of '),
  acting('\\b(?:in|on) the header of the (.+?) column\\b', 'in the $1 column'),
  acting(`\\bthe (${WRITTEN_OUT}|[a-z]+) column(?:'s)? menu\\b`, 'the menu of the $1 column'),
  rule(
    `^(hover (?:over|on) (?:the row for )?(${WRITTEN_OUT})),? (?:and|then) click its (.+)$`,
    '$1; click the $3 in the row for $2',
  ),
  rule('(?<=^(?:open|expand) .+ (?:and|then) \\w+ )its ', 'the '),
  acting('\\bthe (?:big|large|main) (?:text ?)?(?:box|area|field)\\b', 'the editor'),
  rule(
    `${FIRST}((?:close|dismiss) the (?:popup|dialog|modal|banner|notice|message)) about (?!.*\\b(?:and|then)\\b).*$`,
    '$1',
  ),
  acting(`\\bthe (?:big|large|small|little|tiny|round) (?=\\P{Ll}|\\S+ icon|button|icon)`, 'the '),
  rule(
    `${FIRST}use (?:the )?(.+? (?:button|link|icon|tab)|${QUOTATION})(?: to (?!.*\\b(?:and|then)\\b).+)?$`,
    'click the $1',
  ),
  rule(
    `${FIRST}(?:(?:save|send|run|clear|open) it|(?:add|create) an?(?: [a-z]+){1,3}) (?:with|using|via) (?=the \\S+(?: \\S+)? (?:button|icon)\\b)`,
    'click ',
  ),
  rule(`${FIRST}use the (.+?) to ${GO_TO} (.+?)${LAST}`, 'open $2 in the $1'),
  rule(`${FIRST}(?:open|go to) (?:the )?(.+?) (?:using|via|with) the (button|link|tab)\\b`, 'open the $1 $2'),
  rule(`${FIRST}${GO_TO} (.+?) (?:using|via|through) (?=the )`, 'open $1 from '),
  rule(
    `${FIRST}(?:go|move|page|skip)(?: on| back)? to the (next|previous) page(?: of (?:the )?[a-z]+)${LAST}`,
    'click $1',
  ),
  rule(`^(${POINT} (?!.*\\b(?:and|then)\\b).+) twice$`, '$1; $1'),
  rule(
    `${FIRST}(?:answer|say|reply) (?:[Yy]es|OK)(?: (?:on|in|to|at) the [a-z ]+| when [a-z' ]+)?$`,
    'accept the confirmation',
  ),
  rule(`${FIRST}((?:log|sign) ?(?:out|off)) (?:from|via|through|using) (the .+ menu)$`, 'open $2; $1'),
  acting('\\bmy (?=avatar|profile|account)', 'the '),
  acting('(?<!\\b(?:the|in|at|on))(?= (?:top|bottom)[ -](?:left|right)$)', ' at the'),
  rule(
    `${FIRST}(?:show|list|display) (?:only|just) (?:the )?(?=[^ ]+(?: [^ ]+)?$)|^(?:filter|narrow) (?:it|the [a-z]+)(?: down)? to (?=[^ ]+$)`,
    'click ',
  ),
  rule('(?<=^click [a-z]+) ones$', ''),
  rule(`${FIRST}(?:go|move|skip)(?: on| back)? to the (next|previous) ([a-z]+)$`, 'click the $1 link'),
  acting(' \\(F\\d+\\)', ''),
  rule(`(?<=^${POINT} .+) that (?:appears|(?:shows|pops|comes) up)$`, ''),
  acting('\\bthe (sidebar|header|toolbar|footer) (\\S+ (?:box|field|button|link|icon))\\b', 'the $2 in the $1'),
  rule(`${FIRST}(?:(?:dismiss|close|confirm|save) it|back out) with (?=${WRITTEN_OUT}$)`, 'click '),
  rule(`${FIRST}${GO_TO} the (?:page|form|screen) for (?:adding|creating) (an? (?:new )?[a-z]+)$`, 'start adding $1'),
  rule('^mark (.+?) as (?:done|completed?)$', 'check the checkbox next to $1'),
  rule(`${FIRST}(?:leave|keep) (.+?) (?:unticked|unchecked)${LAST}`, 'verify $1 is unchecked'),
  rule(`${FIRST}(?:leave|keep) (.+?) (?:ticked|checked)${LAST}`, 'verify $1 is checked'),
];

const TYPING: Rule[] = [
  rule(
    `${FIRST}(?:overwrite|correct|edit|adjust) (.+?) (?:with|to(?: read| say| be)?) (?=${WRITTEN_OUT})`,
    'set $1 to ',
  ),
  rule(
    `${FIRST}replace (?:everything|whatever is|what is|all the text|the [a-z]+) in (?=.*${TEXT_BOX} with )`,
    'replace the text in ',
  ),
  rule(`${FIRST}(?:replace|change) the search(?: [a-z]+)? (?:with|to) `, 'set the search box to '),
  rule(`${FIRST}switch (?=the .+ (?:dropdown|filter|selector|picker) (?:back )?to )`, 'set '),
  rule(`${FIRST}(?:change|switch) (.+?) from \\S+ to `, 'set $1 to '),
  rule(`${FIRST}leave (?:the )?(.+?)(?: field)? (?:blank|empty)\\b`, 'clear the $1 field'),
  rule(`${FIRST}give ${IT} the ([a-z]+(?: [a-z]+)?) (?=${WRITTEN_OUT})`, 'set the $1 to '),
  rule(`${FIRST}(?:give|use|add|leave) (?=${WRITTEN_OUT} as the )`, 'enter '),
  rule(`${FIRST}(?:name|call) ${IT} ${VALUE}${LAST}`, 'set the name to $1'),
  rule(`${FIRST}title ${IT} ${VALUE}${LAST}`, 'set the title to $1'),
  rule(`${FIRST}describe ${IT} as ${VALUE}${LAST}`, 'set the description to $1'),
  rule(`${FIRST}tag it (?:as |with )?${VALUE}${LAST}`, 'set the tags to $1'),
  rule(
    `${FIRST}(?:type|enter|put) ${VALUE} in(?:to)? both ([a-z]+) (?:fields|boxes|inputs)`,
    'type $1 into the first $2 field; type $1 into the second $2 field',
  ),
  rule('^((?:log|sign) ?in),? (?:\\((.+)\\)|(?:so )?use (.+))$', '$1 with $2$3'),
  rule(`(?<=${FIRST}(?:set|change) )the (?=new [a-z]+ to )|(?<=${WRITTEN_OUT} as )the (?=new [a-z]+${LAST})`, ''),
  rule(`${FIRST}make (${WRITTEN_OUT}) the ([a-z]+)$`, 'set the $2 to $1'),
  rule('^fill (?:in|out) the (?:login|sign-in) form (with .+?),? and submit(?: it)?$', 'log in $1'),
  rule(`${FIRST}assign ${IT} to `, 'set the assignee to '),
  rule('^(?:try again|(?:log|sign) ?in (?:again|properly)) (?=(?:as|with) .*\\{\\{\\w*pass)', 'log in '),
  rule(`(?<=^put ${WRITTEN_OUT}) back(?= in)`, ''),
  rule(`${FIRST}start typing `, 'type '),
  rule(`${FIRST}(?:leave|keep) (?!an? )(.+?) (?:set to |(?:as|on|at) (?=${WRITTEN_OUT}$))`, 'verify $1 is set to '),
  rule(`${FIRST}filter(?: the [a-z]+| them)? (?:by|for) (${QUOTATION})$`, 'search for $1 in the filter box'),
  rule(`${FIRST}search (?:all|the whole|everything|everywhere)(?: [a-z]+)? for `, 'search for '),
  rule(` where it says (${WRITTEN_OUT}|\\p{Lu}[\\p{L} ]+)$`, ' into $1'),
  rule(
    `${FIRST}(?:type|enter|fill in) (\\{\\{\\w*(?:user|email|login)\\w*\\}\\}) and (\\{\\{\\w*pass\\w*\\}\\})${LAST}`,
    'type $1 into username; type $2 into password',
  ),
];

/** Notes that leave out their verb. */
const SHORTHAND: Rule[] = [
  rule('^(?=(?:[Cc]trl|[Cc]md|[Ss]hift|[Aa]lt) ?\\+)', 'press '),
  rule(`^(?:${POINT} |choose |select )?(?=[^>→]+ [>→] )(?!open|go |navigate)`, 'open '),
  rule('^([Uu]ser ?name|[Ee]-?mail|[Pp]assword): (\\S+)$', 'type $2 into $1'),
];

export const ACTIONS = [...POINTING, ...TYPING, ...SHORTHAND];
