// Words around an instruction that give its reason or manner and ask for nothing.
import { QUOTATION } from '../masking.ts';
import { acting, CHECKING, POINT, type Rule, rule } from './rule.ts';

const AIMS = `open close show see reveal view display expand collapse start begin reach edit delete remove create add save
  select confirm dismiss clear reset switch sort filter return go get bring leave log sign finish change rename`;
const AIM = `to (?:${AIMS.split(/\s+/).join('|')})\\b(?!.*\\b(?:and|then|error|message|warning)\\b)`;
const CONTROL = `(?:${QUOTATION}|button|icon|link|tab)`;

export const ASIDES: Rule[] = [
  rule("^(?:let's |(?:i|we) (?:want|need|don't|do not) )[^,]+, so (?!that )", ''),
  rule("^(?:when|once) (?:you're|you are) \\w+, ", ''),
  rule(
    "(?<=^|, |\\band |\\bthen )(?:(?:and|then|now|first|next|finally),? )*(?:go ahead and|this time,?|at this point,?|let's|(?:i|we) (?:need|want|have) to|try (?:to|and)|attempt to|(?:be sure|make sure|remember|don't forget) to|over(?= in| on)) ",
    '',
  ),
  rule(',? (?:since|because) (?!.*\\b(?:and|then|should|verify|button|field|link)\\b).*$', ''),
  rule(
    `^(?!.*\\b(?:${CHECKING}|check|and|then)\\b.* by \\w+ing)\\p{L}[a-z ,']+? by (click|press|select|tick|enter)ing `,
    '$1 ',
  ),
  rule(',? (?:instead|as well|too|as before|this time|(?:just )?to be (?:sure|safe|certain))$', ''),
  acting(
    '(?<=^(?:click|press|hit|open|submit|save|send) .*) without \\w+ing (?:it|in|anything|the|any?|a)\\b(?!.*\\b(?:and|then)\\b).*$',
    '',
  ),
  acting(
    `(${POINT} .*${CONTROL}) (?:${AIM}|to [a-z]+ (?:the|an?|it)\\b(?!.*\\b(?:and|then|error|message|warning)\\b)).*$`,
    '$1',
  ),
  acting(`(${POINT} .+?)(?: once)? ${AIM}.*\\b(?:it|them|the|an?)\\b.*$`, '$1'),
];
