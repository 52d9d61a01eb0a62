import type { Intent } from '../vocabulary/intents.ts';
import type { Target } from '../vocabulary/targets.ts';
import { chooseIn } from './pointing.ts';
import { areaOf, hasKind, isWholePage, narrowed, type Whereabouts } from './targets.ts';

/** The intent as it is meant after "In the dialog, …", unless it has no way to carry a place. */
export function within(intent: Intent, wheres: Whereabouts[], isFirst: boolean): Intent | undefined {
  if (isWholePage(wheres)) return intent;
  const narrow = (target: Target | undefined): Target => (target ? narrowed(target, wheres) : areaOf(wheres));
  if ('onto' in intent) return { ...intent, target: narrow(intent.target), onto: narrow(intent.onto) };
  if ('target' in intent && intent.target) return { ...intent, target: narrow(intent.target) };
  if ('check' in intent)
    return intent.check === 'text' || intent.check === 'order' ? { ...intent, target: narrow(undefined) } : undefined;
  if ('do' in intent && intent.do === 'press' && !isFirst) return intent;
  if ('do' in intent)
    return intent.do === 'press' || intent.do === 'upload' || intent.do === 'scroll'
      ? { ...intent, target: narrow(undefined) }
      : undefined;
  switch (intent.routine) {
    case 'choose':
      // A second choice is in the submenu that the first has opened.
      if (!isFirst && !intent.from && hasKind(areaOf(wheres), 'menu')) return intent;
      return intent.from
        ? { ...intent, from: narrow(intent.from) }
        : chooseIn(intent.option, openerOf(wheres) ?? areaOf(wheres));
    case 'set':
    case 'search':
      return {
        ...intent,
        target: isField(areaOf(wheres))
          ? areaOf(wheres)
          : narrow({ readings: [intent.routine === 'set' ? { kind: 'field' } : { purpose: 'search' }] }),
      };
    case 'submit':
      return intent.form || isFirst ? { ...intent, form: narrow(intent.form) } : intent;
    case 'answer':
    case 'close':
      return !isFirst || hasKind(areaOf(wheres), 'dialog') ? intent : undefined;
    default:
      return undefined;
  }
}

const isField = (area: Target): boolean =>
  hasKind(area, 'field', 'editor', 'dropdown') || area.readings.every(({ kind, name }) => name && !kind);

/** What stands "under Settings" is in the menu or the section of that name. */
function openerOf(wheres: Whereabouts[]): Target | undefined {
  const [place, outer] = wheres[0]?.places ?? [];
  return place?.relation === 'below' && place.name && !outer ? { readings: [{ name: place.name }] } : undefined;
}
