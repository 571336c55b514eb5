import type { Details } from '../indexing/analyse.ts';
import { hashTerm, sectionsWith } from '../text/sketch.ts';
import type { Modules } from './modules.ts';
import type { Query } from './query.ts';
import { add, type Candidate, normalise } from './signals.ts';

/** A file that is good enough for a closer look. */
export interface Finalist extends Candidate, Details {
  /** How well each section matches. */
  sections: number[];
}

/** Words that are together in one definition say more than the same words spread over a file. */
export function addSectionSignals(files: readonly Finalist[], query: Query, rarities: Map<string, number>): void {
  const terms = [...query.terms].map(([term, weight]) => ({
    hash: hashTerm(term),
    weight,
    idf: rarities.get(term) ?? 0,
    inTitle: query.titleTerms.has(term),
  }));
  for (const file of files) {
    const ofTitle: number[] = [];
    for (const { hash, weight, idf, inTitle } of terms) {
      for (const section of sectionsWith(file.sketch, hash)) {
        file.sections[section] = (file.sections[section] ?? 0) + weight * idf;
        if (inTitle) ofTitle[section] = (ofTitle[section] ?? 0) + idf;
      }
    }
    add(file, 'section', largest(file.sections));
    add(file, 'sectionTitle', largest(ofTitle));
    add(file, 'size', Math.log1p(file.length / 200));
  }
  for (const signal of ['section', 'sectionTitle'] as const) normalise(files, signal);
  // In a project of small files, size says nothing.
  normalise(files, 'size', 4);
}

export function addPhraseSignal(files: readonly Finalist[], query: Query): void {
  const scores = files.map((): number[] => []);
  for (const pair of query.pairs) {
    const found = files.map(({ sketch }) => sectionsWith(sketch, pair));
    const worth = 1 / Math.sqrt(found.filter((sections) => sections.length > 0).length);
    for (const [at, ofFile] of scores.entries()) {
      for (const section of found[at] ?? []) ofFile[section] = (ofFile[section] ?? 0) + worth;
    }
  }
  for (const [at, file] of files.entries()) add(file, 'phrases', largest(scores[at] ?? []));
  normalise(files, 'phrases', 2);
}

/** The best matches pass some of their strength to what they import, a test to the code that it tests. */
export function addImportSignal(leaders: readonly Finalist[], modules: Modules<Candidate>): Set<Candidate> {
  const reached = new Set<Candidate>();
  for (const [place, { path, imports }] of leaders.entries()) {
    const targets = new Set(imports.flatMap((specifier) => modules.importedBy(path, specifier)));
    for (const target of targets) {
      if (target.path === path) continue;
      add(target, 'imported', 1 / (1 + place / 2) / Math.sqrt(targets.size));
      reached.add(target);
    }
  }
  normalise([...reached], 'imported', 1);
  return reached;
}

function largest(sparse: readonly number[]): number {
  return sparse.reduce((most, value) => Math.max(most, value), 0);
}
