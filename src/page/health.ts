import { isHinted } from './hints.ts';
import { areasOfKind } from './kinds.ts';
import { tellsOfProgress } from './phrases.ts';
import { isIn } from './places.ts';
import { pageText } from './text.ts';
import { select } from './tree.ts';
import { isVisible } from './visibility.ts';

const SPLASH_LINES = 8;

/** Little more than words such as "Making the demo…". */
function isSplash(): boolean {
  const lines = pageText().split('\n');
  return lines.length <= SPLASH_LINES && lines.some((line) => /(…|\.\.\.)$/.test(line) && tellsOfProgress(line));
}

/** A page that shows nothing, or says that it is still at work, proves no absence. */
export function healthOf(): 'blank' | 'loading' | 'expectant' | 'well' {
  const spinners = select('[aria-busy=true],progress:indeterminate,[role=progressbar]:not([aria-valuenow])').filter(
    isVisible,
  );
  const mains = areasOfKind('main');
  if (spinners.some((spinner) => mains.length === 0 || mains.some((main) => isIn([main], spinner)))) return 'loading';
  // Such words may also stand for good, as at the end of an endless list.
  const isPlaceholder = (element: Element): boolean =>
    isHinted(element, /^(skeleton|spinner|shimmer)$/) && isVisible(element);
  if (/^(loading|please wait)( .{0,30}(…|\.\.\.)|…|\.*)$/im.test(pageText()) || select('[class]').some(isPlaceholder))
    return 'expectant';
  if (isSplash()) return 'expectant';
  return pageText() === '' && !select('img,svg,canvas,iframe,input,video').some(isVisible) ? 'blank' : 'well';
}
