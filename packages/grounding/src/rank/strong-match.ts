import { posix } from 'node:path';
import { hashTerm, sectionsWith } from '../text/sketch.ts';
import { nameKey, splitWord, termsOf } from '../text/terms.ts';
import type { Finalist } from './close-signals.ts';
import { moduleOf } from './modules.ts';
import type { Query } from './query.ts';
import { rarity } from './signals.ts';

const RARE_SHARE_OF_FILES = 0.05;
// Two rare terms must be most of what the query says. A long report has more of them, and much besides.
const CLEAR_MATCHES = [
  { terms: 2, share: 0.5 },
  { terms: 4, share: 0.25 },
];

// In a small project every word is rare, so counting cannot tell that these say nothing about a task.
const EVERYDAY_TERMS = new Set(
  termsOf(`add after all any app before better bug build call change check class clean code comment config create data
  default delete doc done each error fail feature file find fix function get handle help implement improve index issue
  item key line list log main make message method missing more move name need new now number old one only option out
  please print project read refactor remove rename result return run set show simple small start string support test
  text thing time type typo up update use user util value version work write wrong`),
);

/** Tells a file that the query is about from one that is merely the least bad match. */
export function strongMatchTest(
  query: Query,
  rarities: ReadonlyMap<string, number>,
  fileCount: number,
): (file: Finalist) => boolean {
  const leastRarity = rarity(Math.max(1 + Math.sqrt(fileCount), RARE_SHARE_OF_FILES * fileCount), fileCount);
  const telling = [...query.terms]
    .filter(([term]) => !EVERYDAY_TERMS.has(term))
    .map(([term, weight]) => ({ term, worth: weight * (rarities.get(term) ?? 0) }));
  const rare = telling.filter(({ term }) => (rarities.get(term) ?? 0) >= leastRarity);

  const isNamed = (name: string): boolean => {
    const key = nameKey(name);
    const whole = splitWord(name.replace(/\W/g, '_')).terms.at(-1);
    const isRare = rare.some(({ term }) => term === whole);
    // Plain words name a thing only in the title. Further down, a rare one is more often a coincidence.
    return isRare && (query.names.get(key) === 1 || query.titleNames.has(key));
  };

  const holdsRareTerms = ({ path, sketch }: Finalist): boolean => {
    const ofPath = new Set(termsOf(path));
    const inPath = rare.filter(({ term }) => ofPath.has(term));
    const bySection = new Map<number, typeof rare>();
    for (const each of rare.filter(({ term }) => !ofPath.has(term))) {
      for (const section of sectionsWith(sketch, hashTerm(each.term)))
        bySection.set(section, [...(bySection.get(section) ?? inPath), each]);
    }
    return [inPath, ...bySection.values()].some((found) =>
      CLEAR_MATCHES.some(({ terms, share }) => found.length >= terms && worthOf(found) >= share * worthOf(telling)),
    );
  };

  return (file) =>
    (file.signals.mentioned ?? 0) >= 0.5 ||
    file.isSoleDefiner === true ||
    file.definitions.some(({ name }) => isNamed(name)) ||
    isNamed(posix.basename(moduleOf(file.path))) ||
    holdsRareTerms(file);
}

function worthOf(terms: readonly { worth: number }[]): number {
  return terms.reduce((sum, { worth }) => sum + worth, 0);
}
