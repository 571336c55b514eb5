import type { Field } from '../indexing/analyse.ts';
import type { CodeIndex } from '../indexing/code-index.ts';
import type { Query } from './query.ts';
import { add, type Candidate, normalise, rarity } from './signals.ts';

const SATURATION = 1.5;
const LENGTH_PENALTY = 0.75;

/** Scores every file from the full-text index. Returns how rare each of the query's terms is. */
export function addTermSignals(index: CodeIndex, files: readonly Candidate[], query: Query): Map<string, number> {
  const byContent = new Map<number, Candidate[]>();
  for (const file of files) byContent.get(file.content)?.push(file) ?? byContent.set(file.content, [file]);
  const holders = (field: Field, term: string): { file: Candidate; count: number }[] => {
    const found = [];
    for (const { count, contents } of index.postings(field, term)) {
      for (const content of contents) for (const file of byContent.get(content) ?? []) found.push({ file, count });
    }
    return found;
  };

  const meanLength = files.reduce((sum, { length }) => sum + length, 0) / files.length;
  const rarities = new Map<string, number>();
  for (const [term, weight] of query.terms) {
    const found = holders('text', term);
    const idf = rarity(found.length, files.length);
    const inTitle = query.titleTerms.has(term);
    rarities.set(term, idf);
    for (const { file, count } of found) {
      const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * file.length) / meanLength);
      const score = (idf * count) / (count + damping);
      add(file, 'text', weight * score);
      if (inTitle) add(file, 'title', score);
    }
    const named = inTitle ? holders('named', term) : [];
    for (const { file, count } of named) add(file, 'named', (rarity(named.length, files.length) * count) / (count + 1));
  }

  for (const [name, likeness] of query.names) {
    const definers = holders('defines', name);
    if (definers.length === 0) continue;
    for (const { file } of definers) {
      add(file, 'defines', likeness / definers.length);
      if (query.titleNames.has(name)) add(file, 'definesTitle', likeness / definers.length);
    }
    const users = holders('uses', name);
    for (const { file } of users) add(file, 'uses', likeness / users.length);
  }

  for (const signal of ['text', 'title', 'named'] as const) normalise(files, signal);
  for (const signal of ['defines', 'definesTitle', 'uses'] as const) normalise(files, signal, 1);
  return rarities;
}
