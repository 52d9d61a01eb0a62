// Whether a message says what a step reports it to say: "Document 'Rules' updated" for "the document was updated".
import { affirms, normalise, wordsOf } from './phrases.ts';

const FILLER = /^(the|an?|this|it|your?|my|i|am|is|are|was|were|has|have|been|successfully)$/;
/** Before the words, these take them back or make them a condition. */
const HEDGE = /^(no|not|never|none|if|when|whether|once|until|unless|before|after|failed|unable|cannot|ensure|sure)$/;

const gistOf = (text: string): string[] =>
  wordsOf(normalise(text).replace(/n't\b/g, ' not')).filter((word) => !FILLER.test(word));

const sentencesOf = (text: string): string[] => text.split(/\n|(?<=[.!?]) /);

/** The words that carry meaning stand together in one sentence, apart from a name in quotes. */
export function conveys(text: string, phrase: string): boolean {
  const wanted = gistOf(phrase);
  const stanceOf = (sentence: string): 'silent' | 'hedges' | 'says' => {
    const words = gistOf(sentence);
    const at = words.findIndex((_, start) => wanted.every((word, index) => words[start + index] === word));
    if (at < 0 || wanted.length < 2) return 'silent';
    const isQuestion = sentence.endsWith('?') && !affirms(sentence, phrase);
    return isQuestion || words.slice(Math.max(0, at - 3), at).some((word) => HEDGE.test(word)) ? 'hedges' : 'says';
  };
  const unnamed = text.replace(/(?<=^|\s)["“'‘«][^"”'’»]{1,120}["”'’»](?=$|[\s.,])/g, '');
  const stances = [text, unnamed].flatMap(sentencesOf).map(stanceOf);
  return stances.includes('says') || (!stances.includes('hedges') && affirms(text, phrase));
}
