import type { Definition } from '../parse/outline.ts';
import { nameKey, termsOf } from '../text/terms.ts';
import type { Query } from './query.ts';

const MOST_SYMBOLS = 5;

/** The definitions that the query names, then those whose name or body has most of its words. */
export function bestDefinitions(
  definitions: readonly Definition[],
  sections: readonly number[],
  query: Query,
): Definition[] {
  const bestSection = sections.reduce((most, score) => Math.max(most, score), Number.MIN_VALUE);
  const scored = definitions.map((definition, at) => {
    const terms = termsOf(definition.name);
    const shared = terms.filter((term) => query.terms.has(term)).length / (terms.length + 1);
    const named = query.names.get(nameKey(definition.name)) ?? 0;
    return { definition, score: 2 * named + shared + (sections[at + 1] ?? 0) / bestSection };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SYMBOLS)
    .map(({ definition }) => definition);
}
