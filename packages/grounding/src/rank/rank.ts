import { roleOf } from '../files/roles.ts';
import type { CodeIndex } from '../indexing/code-index.ts';
import type { IndexedFile } from '../indexing/refresh.ts';
import { addImportSignal, addPhraseSignal, addSectionSignals, type Finalist } from './close-signals.ts';
import { Modules, moduleOf } from './modules.ts';
import { addPathSignals } from './path-signals.ts';
import type { Query } from './query.ts';
import { type Candidate, strengthOf } from './signals.ts';
import { strongMatchTest } from './strong-match.ts';
import { addTermSignals } from './term-signals.ts';

const FINALISTS = 40;
const LEADERS = 8;
// A change is usually made in source, though tests and docs repeat its words more often.
const ASIDE_FACTOR = 0.65;

interface Scored extends Candidate {
  score: number;
}

export interface Ranked extends Scored, Finalist {
  isStrong: boolean;
}

/** Up to `limit` files that match at all, best first. All are scored from the index, and the best get a closer look. */
export function rank(index: CodeIndex, indexed: readonly IndexedFile[], query: Query, limit: number): Ranked[] {
  const files = indexed.map(
    ({ path, content, length }): Scored => ({
      path,
      content,
      length,
      role: roleOf(path),
      module: moduleOf(path),
      signals: {},
      score: 0,
    }),
  );
  const modules = new Modules(files);
  const spread = addTermSignals(index, files, query);
  addPathSignals(files, modules, query);

  const closely = (file: Scored): Scored & Finalist =>
    Object.assign(file, index.details(file.content), { sections: [] });
  const matches = inOrder(files, query);
  const reached = addImportSignal(matches.slice(0, LEADERS).map(closely), modules);
  const ranked = reached.size > 0 ? inOrder(files, query) : matches;

  const finalists = ranked.slice(0, FINALISTS).map(closely);
  addSectionSignals(finalists, query, spread.rarities);
  addPhraseSignal(finalists, query);
  const isStrong = strongMatchTest(query, spread);
  return [...inOrder(finalists, query), ...ranked.slice(FINALISTS, limit).map(closely)]
    .slice(0, limit)
    .map((file) => ({ ...file, isStrong: isStrong(file) }));
}

function inOrder<File extends Scored>(files: readonly File[], query: Query): File[] {
  for (const file of files) {
    const strength = strengthOf(file);
    file.score = strength && strength * standingOf(file, query);
  }
  // Files come in the order of their paths, which a stable sort keeps for ties.
  return files.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

function standingOf({ role, signals }: Candidate, query: Query): number {
  if (role === 'source' || (role === 'other' && signals.mentioned === 1)) return 1;
  return role === 'test' && query.isAboutTests ? (1 + ASIDE_FACTOR) / 2 : ASIDE_FACTOR;
}
