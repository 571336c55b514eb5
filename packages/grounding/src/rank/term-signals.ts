import type { CodeIndex } from '../indexing/code-index.ts';
import type { Query } from './query.ts';
import { type Candidate, rarity } from './signals.ts';

const SATURATION = 1.5;
const LENGTH_PENALTY = 0.75;

/** The files that have a term equally often, by their places in the list. */
interface Group {
  count: number;
  places: number[];
}

export interface Spread {
  rarities: Map<string, number>;
  /** How many source files have each term. Translations and tests would make a telling word look common. */
  inSources: Map<string, number>;
  sources: number;
}

/** Scores every file from the full-text index. Returns how widespread each of the query's terms is. */
export function addTermSignals(index: CodeIndex, files: readonly Candidate[], query: Query): Spread {
  const placesOf = placeFinder(files);
  const holders = (field: 'text' | 'named', term: string): { groups: Group[]; idf: number } => {
    const groups = index.postings(field, term).map(({ count, contents }) => ({ count, places: placesOf(contents) }));
    const total = groups.reduce((sum, { places }) => sum + places.length, 0);
    return { groups, idf: rarity(total, files.length) };
  };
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

  const hasSource = files.some(({ role }) => role === 'source');
  const isSource = files.map(({ role }) => !hasSource || role === 'source');
  const [rarities, inSources] = [new Map<string, number>(), new Map<string, number>()];
  for (const [term, weight] of query.terms) {
    const { groups, idf } = holders('text', term);
    const isInTitle = query.titleTerms.has(term);
    let sources = 0;
    for (const { count, places } of groups) {
      for (const place of places) {
        const bm25 = (idf * count) / (count + (dampings[place] ?? 0));
        addAt(sums.text, place, weight * bm25);
        if (isInTitle) addAt(sums.title, place, bm25);
        if (isSource[place]) sources += 1;
      }
    }
    rarities.set(term, idf);
    inSources.set(term, sources);
    if (!isInTitle) continue;
    const named = holders('named', term);
    for (const { count, places } of named.groups) addTo(sums.named, places, (named.idf * count) / (count + 1));
  }

  for (const [name, likeness] of query.names) {
    const definers = placesOf(index.having('defines', name));
    const definer = files[definers[0] ?? -1];
    if (!definer) continue;
    if (likeness === 1 && definers.length === 1) definer.isSoleDefiner = true;
    addTo(sums.defines, definers, likeness / definers.length);
    if (query.titleNames.has(name)) addTo(sums.definesTitle, definers, likeness / definers.length);
    const users = placesOf(index.having('uses', name));
    addTo(sums.uses, users, likeness / users.length);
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

/** Turns contents into the places of the files that have them. Copies share one, and some are in no file here. */
function placeFinder(files: readonly Candidate[]): (contents: readonly number[]) => number[] {
  const lastWith = new Map<number, number>();
  const earlierCopy = files.map(({ content }, place) => {
    const earlier = lastWith.get(content);
    lastWith.set(content, place);
    return earlier;
  });
  return (contents) => {
    const places: number[] = [];
    for (const content of contents) {
      for (let place = lastWith.get(content); place !== undefined; place = earlierCopy[place]) places.push(place);
    }
    return places;
  };
}

function addTo(sums: Float64Array, places: readonly number[], worth: number): void {
  for (const place of places) addAt(sums, place, worth);
}

function addAt(sums: Float64Array, place: number, worth: number): void {
  sums[place] = (sums[place] ?? 0) + worth;
}
