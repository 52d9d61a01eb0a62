import { isHinted } from './hints.ts';
import { areasOfKind } from './kinds.ts';
import { isIn } from './places.ts';
import { pageText } from './text.ts';
import { select } from './tree.ts';
import { isVisible } from './visibility.ts';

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
  return pageText() === '' && !select('img,svg,canvas,iframe,input,video').some(isVisible) ? 'blank' : 'well';
}
