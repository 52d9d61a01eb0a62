import type { Intent } from '../vocabulary/intents.ts';
import type { Place, Query } from '../vocabulary/targets.ts';

/** "The results" says what a list holds, which is seldom what the page calls it. */
const describesAList = ({ name = '', kind }: Query | Place): boolean =>
  (kind === 'list' || kind === 'table' ? /^(search )?results?$/ : /^(search )?results$/).test(name) &&
  /^(list|table|)$/.test(kind ?? '');

const describesMainContent = ({ name = '', kind }: Query | Place): boolean =>
  !kind && /^(article|content)( text| body)?$/.test(name);

function inSoleList(query: Query): Query[] {
  const sole = <Thing extends Query | Place>(thing: Thing): Thing => {
    if (describesMainContent(thing)) return { ...thing, name: undefined, kind: 'main' };
    return describesAList(thing) ? { ...thing, name: undefined, kind: thing.kind ?? 'list', sole: true } : thing;
  };
  const { places } = query;
  return [query, ...(places ?? [])].some((thing) => describesAList(thing) || describesMainContent(thing))
    ? [{ ...sole(query), places: places?.map(sole) }]
    : [];
}

/** Adds to each target a last reading, in which such a list is the only one on the page, and "the article" its main part. */
export const withSoleLists = (intents: Intent[]): Intent[] =>
  JSON.parse(JSON.stringify(intents), (key, value) =>
    key === 'readings' ? [...value, ...(value as Query[]).flatMap(inSoleList)] : value,
  );
