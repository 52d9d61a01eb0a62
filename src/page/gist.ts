// Whether a message says what a step reports it to say: "Document 'Rules' updated" for "the document was updated".
import { affirms, normalise, wordsOf } from './phrases.ts';

const FILLER = /^(the|an?|this|it|your?|my|i|am|is|are|was|were|has|have|been|successfully)$/;
/** Before the words, these take them back or make them a condition. */
const HEDGE =
  /^(no|not|never|none|if|when|whether|once|until|unless|before|after|soon|will|failed|unable|cannot|ensure|sure)$/;

const gistOf = (text: string): string[] =>
  wordsOf(normalise(text).replace(/n't\b/g, ' not')).filter((word) => !FILLER.test(word));

/** "Sorry, …" and "Done: …" are two clauses. */
const clausesOf = (sentence: string): string[] => [sentence, ...sentence.split(/(?<=[,:]) /)];

/** A clause starts with the words that carry meaning, apart from a name in quotes. Nothing on the page hedges them. */
export function conveys(text: string, phrase: string): boolean {
  const wanted = gistOf(phrase);
  const positionIn = (words: string[]): number =>
    words.findIndex((_, start) => wanted.every((word, index) => words[start + index] === word));
  const hedges = (sentence: string): boolean => {
    const words = gistOf(sentence);
    return words.slice(0, Math.max(0, positionIn(words))).some((word) => HEDGE.test(word));
  };
  if (wanted.length < 2) return affirms(text, phrase);
  const unnamed = text.replace(/(?<=^|\s)["“'‘«][^"”'’»]{1,120}["”'’»](?=$|[\s.,])/g, '');
  // "The password you gave is wrong" says which password.
  const unqualified = unnamed.replace(
    /(?: that)? you ([^.,:\n]{1,80}?)(?= (?:is|was|has|are|were|have|do|does)(?:n['’]t)? )/g,
    (aside, said) =>
      gistOf(said).some((word) => HEDGE.test(word) || /^(that|which|who|and|but)$/.test(word)) ? aside : '',
  );
  const sentences = [text, unnamed, unqualified].flatMap((each) => each.split(/\n|(?<=[.!?]) /));
  const says = (sentence: string): boolean =>
    !sentence.endsWith('?') && clausesOf(sentence).some((clause) => positionIn(gistOf(clause)) === 0);
  return !sentences.some(hedges) && (affirms(text, phrase) || sentences.some(says));
}
