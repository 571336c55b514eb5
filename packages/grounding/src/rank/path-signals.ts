import { remember } from '../text/remember.ts';
import { mayHoldAny, termsOf } from '../text/terms.ts';
import { type Modules, moduleOf } from './modules.ts';
import type { Query } from './query.ts';
import { add, type Candidate, normalise, rarity } from './signals.ts';

const DEEPEST_MODULE = 12;

interface PathMatch {
  term: string;
  shareOfName: number;
}

const distinctTerms = remember((text) => [...new Set(termsOf(text))]);

/** Gives the query's terms in a module's path, each with the share of the file's own name that it makes up. */
export function pathMatcher({ terms }: Query): (module: string) => readonly PathMatch[] {
  const mayMatch = mayHoldAny(terms.keys());
  const folders = new Map<string, PathMatch[]>();
  const inFolder = (folder: string): PathMatch[] => {
    const matches =
      folders.get(folder) ?? distinctTerms(folder).flatMap((term) => (terms.has(term) ? { term, shareOfName: 0 } : []));
    folders.set(folder, matches);
    return matches;
  };
  return (module) => {
    const cut = module.lastIndexOf('/') + 1;
    const name = module.slice(cut);
    const ofName = mayMatch.test(name) ? distinctTerms(name) : [];
    let matches = inFolder(module.slice(0, cut));
    for (const term of ofName) {
      if (!terms.has(term)) continue;
      matches = [
        ...matches.filter((match) => match.term !== term),
        { term, shareOfName: 1 / Math.sqrt(ofName.length) },
      ];
    }
    return matches;
  };
}

/** Scores every file by where it is. */
export function addPathSignals(files: readonly Candidate[], modules: Modules<Candidate>, query: Query): void {
  addPathWords(files, query);
  for (const mention of query.mentions) {
    const { files: meant, certainty } = meaningOf(mention, modules);
    for (const { signals } of meant) signals.mentioned = Math.max(signals.mentioned ?? 0, certainty / meant.length);
  }
  const frames = query.frames.map((frame) => meaningOf(frame, modules).files).filter((meant) => meant.length > 0);
  for (const [depth, meant] of frames.entries()) {
    for (const { signals } of meant) signals.traceback ??= 1 / (1 + depth / 2) / meant.length;
  }
}

function addPathWords(files: readonly Candidate[], query: Query): void {
  const holders = new Map<string, { file: Candidate; shareOfName: number }[]>();
  const matchesIn = pathMatcher(query);
  for (const file of files) {
    for (const { term, shareOfName } of matchesIn(file.module)) {
      const holder = { file, shareOfName };
      holders.get(term)?.push(holder) ?? holders.set(term, [holder]);
    }
  }
  for (const [term, found] of holders) {
    const idf = rarity(found.length, files.length);
    for (const { file, shareOfName } of found) {
      add(file, 'path', idf * (query.terms.get(term) ?? 0));
      if (query.titleTerms.has(term)) add(file, 'fileName', idf * shareOfName);
    }
  }
  normalise(files, 'path');
  normalise(files, 'fileName');
}

/** A path is taken at its word. `a.b.c` may be a module, or something inside `a.b`. */
function meaningOf(mention: string, modules: Modules<Candidate>): { files: Candidate[]; certainty: number } {
  const path = mention.replaceAll('\\', '/');
  const name = `/${path.slice(path.lastIndexOf('/') + 1)}`;
  const files = modules.ending(moduleOf(path)).files.filter((file) => `/${file.path}`.endsWith(name));
  if (files.length > 0) return { files, certainty: 1 };
  const names = path.split(/[./]|::/, DEEPEST_MODULE);
  for (; names.length > 1; names.pop()) {
    const found = modules.ending(names.join('/'));
    if (found.shared > 1) return { files: found.files, certainty: 0.5 };
  }
  return { files: [], certainty: 0 };
}
