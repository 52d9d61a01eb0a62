// What can be told of a step without understanding it. The model's answers are held to this.
import { looseKey, wordsOf } from '../page/phrases.ts';
import { PLACEHOLDER } from '../secrets/names.ts';

const anyOf = (words: string): string => `(?:${words.replace(/ /g, '|').replace(/_/g, ' ')})`;
export const saying = (words: string): RegExp => new RegExp(`\\b${anyOf(words)}\\b`, 'i');

const QUOTED = /"([^"]+)"|“([^”]+)”|`([^`]+)`|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])/gu;

export const quotesIn = (step: string): string[] =>
  Array.from(step.matchAll(QUOTED), (match) => match.slice(1).join(''));

/** The step's own sentence, with a blank for each quotation and variable. */
export const frameOf = (step: string): string => step.replace(QUOTED, '""').replace(PLACEHOLDER, '""');

const FILLER = new Set(
  `a an the this that these those it its i we you my our your there here is are be been was were has have had do does
  should must will would can to of in on at for from with by as into and or but then now still again also all both
  some any please verify check confirm expect assert ensure make sure wait until see seen show shown showing display
  displayed appear visible present contain include mention say read listed page screen text word message somewhere
  anywhere not no longer click press s t`
    .split(/\s+/)
    .map(looseKey),
);

export const contentWords = (text: string): string[] =>
  wordsOf(text)
    .map(looseKey)
    .filter((word) => !FILLER.has(word));

export const sharesWord = (a: string, b: string): boolean => {
  const others = new Set(contentWords(b));
  return contentWords(a).some((word) => others.has(word));
};

/** Numbers, versions, addresses and file names. */
export const isDatum = (word: string): boolean =>
  /\d|\w[./_@]\w|^[@/]\w/.test(word) && !/^\d+(st|nd|rd|th)$/.test(word);

export const tokensOf = (text: string): string[] =>
  text
    .split(/\s+/)
    .map((token) => token.replace(/^[("]+|[)",.:;!?]+$/g, ''))
    .filter(Boolean);

/** What the step gives word for word: quotations, variables and data. */
export const dataIn = (step: string): string[] => [
  ...quotesIn(step),
  ...(step.replace(QUOTED, '').match(PLACEHOLDER) ?? []),
  ...tokensOf(frameOf(step)).filter(isDatum),
];

const ACTS = anyOf(
  'click double-click right-click tap press hit open go navigate visit type enter fill put write set choose select pick tick untick uncheck add remove delete create save submit run log sign search find close dismiss drag upload download hover reload refresh switch expand collapse leave remember store note rename move sort filter make(?!_sure|_certain) get follow use change edit clear turn send buy',
);
const ASKS = anyOf('verify expect assert ensure validate make_sure make_certain wait observe see');
const STATES = anyOf(
  'is are was were has have shows? says? reads? contains? includes? lists? appears? displays? equals? exists?',
);
const STARTS_ACTING = new RegExp(`^(?:i |we |please )?${ACTS}\\b`, 'i');
const ASKING = [
  new RegExp(`^(?:i |we |please )?${ASKS}\\b(?! (?:for )?\\S+ (?:seconds?|s|ms)$)`, 'i'),
  new RegExp(`^(?:check|confirm)\\b.*\\b(?:that|whether|if|${STATES})\\b`, 'i'),
];
const DECLARING = new RegExp(`\\b(?:should|must|${STATES})(?:n['’]t)?\\b`, 'i');
const CLAUSE_END = new RegExp(`[,;.]? (?:and )?then |; |(?:,? and|[,.]) (?=(?:${ACTS}|${ASKS}|check|confirm)\\b)`, 'i');

/** Whether the step tells someone to do something, and whether it asks for something to be so. It may be neither. */
export function natureOf(step: string): { acts: boolean; asks: boolean } {
  const clauses = frameOf(step)
    .replace(/^(?:if|when|once|after|in|on|from|under) [^,]+, /i, '')
    .split(CLAUSE_END);
  const natures = clauses.map((clause) => {
    if (ASKING.some((pattern) => pattern.test(clause))) return 'asks';
    if (STARTS_ACTING.test(clause) && !/^\S+( \S+)? (should|must)\b/i.test(clause)) return 'acts';
    const isStatement = /^(the|an?|there|it|i|we|no|all|each|every|only|nothing)\b|^""|\b(should|must)/i.test(clause);
    return isStatement && DECLARING.test(clause) ? 'asks' : 'unknown';
  });
  const asks = natures.includes('asks');
  return { acts: natures.includes('acts') || (asks && natures.includes('unknown')), asks };
}

const NOT_IN_TEXT = saying(
  'colou?r\\w* red green blue yellow orange gr[ae]y\\w* dark light bold struck strike\\w* highlight\\w* align\\w* overlap\\w* images? pictures? photos? icons? logo chart graph (?:un)?(?:checked|ticked|selected) disabled enabled focused expanded collapsed filled prefilled fields?',
);
const COMPARES = saying(
  '(?:cheap|dear|pric[ei]|old|new|lat|earli|high|low|larg|small|bigg|long|short|near|clos|fast|slow|few|heavi|light)est most least best worst',
);
const COUNTS_OFF =
  /\b(first|second|third|fourth|fifth|last|top|bottom|\d+(st|nd|rd|th))\b(?![ -](name|right|left|level|of the page))/i;

/** The right choice can be made only from all of the entries. */
export const comparesEntries = (step: string): boolean => COMPARES.test(frameOf(step));
/** A verdict on how things look, or on the state of controls, can change while their text does not. */
export const goesBeyondText = (step: string): boolean => NOT_IN_TEXT.test(frameOf(step));
export const isConditional = (step: string): boolean =>
  /^(if|unless|in case)\b|\bif (there|it|any|present|needed)/i.test(frameOf(step));
export const dependsOnData = (step: string): boolean => comparesEntries(step) || COUNTS_OFF.test(frameOf(step));
