import { roleOf } from '../files/roles.ts';
import type { CodeIndex } from '../indexing/code-index.ts';
import type { Field } from '../indexing/fields.ts';
import type { Query } from './query.ts';
import { type Candidate, rarity } from './signals.ts';

const SATURATION = 1.5;
const LENGTH_PENALTY = 0.75;

/** The files that have a term, by their places in the list, and how often each has it. */
interface Holders {
  places: number[];
  counts: number[];
}

export interface Spread {
  rarities: Map<string, number>;
  /** How many source files have each term. Translations and tests would make a telling word look common. */
  inSources: Map<string, number>;
  sources: number;
}

/** Scores every file from the full-text index. Returns how widespread each of the query's terms is. */
export function addTermSignals(index: CodeIndex, files: readonly Candidate[], query: Query): Spread {
  const holders = lookUp(index, files);
  const meanLength = files.reduce((sum, { length }) => sum + length, 0) / files.length;
  const dampings = files.map(
    ({ length }) => SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / meanLength),
  );
  // A long query meets a hundred thousand postings, so sums are kept by each file's place in the list.
  const zeros = (): Float64Array => new Float64Array(files.length);
  const sums = {
    text: zeros(),
    title: zeros(),
    named: zeros(),
    defines: zeros(),
    definesTitle: zeros(),
    uses: zeros(),
  };

  const hasSource = files.some(({ path }) => roleOf(path) === 'source');
  const isSource = files.map(({ path }) => !hasSource || roleOf(path) === 'source');
  const [rarities, inSources] = [new Map<string, number>(), new Map<string, number>()];
  for (const [term, weight] of query.terms) {
    const found = holders('text', term);
    const idf = rarity(found.places.length, files.length);
    const bm25 = (count: number, place: number): number => (idf * count) / (count + (dampings[place] ?? 0));
    rarities.set(term, idf);
    inSources.set(term, found.places.filter((place) => isSource[place]).length);
    addTo(sums.text, found, (count, place) => weight * bm25(count, place));
    if (!query.titleTerms.has(term)) continue;
    addTo(sums.title, found, bm25);
    const named = holders('named', term);
    const idfOfName = rarity(named.places.length, files.length);
    addTo(sums.named, named, (count) => (idfOfName * count) / (count + 1));
  }

  for (const [name, likeness] of query.names) {
    const definers = holders('defines', name);
    if (definers.places.length === 0) continue;
    const definer = files[definers.places[0] ?? -1];
    if (definer && likeness === 1 && definers.places.length === 1) definer.isSoleDefiner = true;
    const share = (): number => likeness / definers.places.length;
    addTo(sums.defines, definers, share);
    if (query.titleNames.has(name)) addTo(sums.definesTitle, definers, share);
    const users = holders('uses', name);
    addTo(sums.uses, users, () => likeness / users.places.length);
  }

  for (const signal of Object.keys(sums) as (keyof typeof sums)[]) {
    const ofFiles = sums[signal];
    const floor = signal === 'text' || signal === 'title' || signal === 'named' ? 0 : 1;
    const best = ofFiles.reduce((most, sum) => Math.max(most, sum), floor);
    files.forEach(({ signals }, place) => {
      if (ofFiles[place]) signals[signal] = ofFiles[place] / best;
    });
  }
  return { rarities, inSources, sources: isSource.filter(Boolean).length };
}

function lookUp(index: CodeIndex, files: readonly Candidate[]): (field: Field, term: string) => Holders {
  const byContent = new Map<number, number[]>();
  for (const [place, { content }] of files.entries())
    byContent.get(content)?.push(place) ?? byContent.set(content, [place]);
  return (field, term) => {
    const found: Holders = { places: [], counts: [] };
    for (const { count, contents } of index.postings(field, term)) {
      for (const content of contents) {
        for (const place of byContent.get(content) ?? []) {
          found.places.push(place);
          found.counts.push(count);
        }
      }
    }
    return found;
  };
}

function addTo(sums: Float64Array, { places, counts }: Holders, worth: (count: number, place: number) => number): void {
  places.forEach((place, at) => {
    sums[place] = (sums[place] ?? 0) + worth(counts[at] ?? 0, place);
  });
}
