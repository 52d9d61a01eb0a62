import type { Intent } from '../vocabulary/intents.ts';
import type { Place, Query } from '../vocabulary/targets.ts';
import { DATA_NOUNS } from './tables.ts';

/** "The results" and "the file list" say what a list holds, which is seldom what the page calls it. */
function describesAList({ name = '', kind }: Query | Place): boolean {
  const noun = name.replace(/ies$/, 'y').replace(/s$/, '');
  if (kind === 'list' || kind === 'table') return DATA_NOUNS.includes(noun) || /^(search )?result$/.test(noun);
  return kind === undefined && /^(search )?results$/.test(name);
}

const describesMainContent = ({ name = '', kind }: Query | Place): boolean =>
  !kind && /^(article|content)( text| body)?$/.test(name);

function inSoleList(query: Query): Query[] {
  const sole = <Thing extends Query | Place>(thing: Thing): Thing =>
    describesMainContent(thing)
      ? { ...thing, name: undefined, kind: 'main' }
      : describesAList(thing)
        ? { ...thing, name: undefined, kind: thing.kind ?? 'list', sole: true }
        : thing;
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
