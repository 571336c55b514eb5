import { posix } from 'node:path';
import { hashTerm, sectionsWith } from '../text/sketch.ts';
import { nameKey, splitWord, termsOf } from '../text/terms.ts';
import type { Finalist } from './close-signals.ts';
import type { Query } from './query.ts';
import type { Spread } from './term-signals.ts';

const RARE_SHARE_OF_FILES = 0.05;
// With two rare terms, a match must cover most of the query. A long report has more of them, and much besides.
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
export function strongMatchTest(query: Query, { inSources, sources }: Spread): (file: Finalist) => boolean {
  const mostHolders = Math.max(1 + Math.sqrt(sources), RARE_SHARE_OF_FILES * sources);
  const telling = [...query.terms]
    .filter(([term]) => !EVERYDAY_TERMS.has(term))
    .map(([term, worth]) => ({ term, worth }));
  const rare = telling.filter(({ term }) => (inSources.get(term) ?? 0) <= mostHolders);

  const isNamed = (name: string): boolean => {
    const whole = splitWord(name.replace(/[^\p{L}\p{N}]/gu, '_')).terms.at(-1) ?? '';
    // Plain words name a thing only in the title. Further down, a rare one is more often a coincidence.
    const isMeant = query.titleTerms.has(whole) || query.names.get(nameKey(name)) === 1;
    return isMeant && rare.some(({ term }) => term === whole);
  };

  const holdsRareTerms = ({ path, sketch }: Finalist): boolean => {
    const ofPath = new Set(termsOf(path));
    const inPath = telling.filter(({ term }) => ofPath.has(term));
    const bySection = new Map<number, typeof telling>();
    for (const each of telling.filter(({ term }) => !ofPath.has(term))) {
      for (const section of sectionsWith(sketch, hashTerm(each.term)))
        bySection.set(section, [...(bySection.get(section) ?? inPath), each]);
    }
    return [inPath, ...bySection.values()].some((found) => {
      const rareCount = found.filter((each) => rare.includes(each)).length;
      return CLEAR_MATCHES.some(({ terms, share }) => rareCount >= terms && worthOf(found) >= share * worthOf(telling));
    });
  };

  return (file) =>
    (file.signals.mentioned ?? 0) >= 0.5 ||
    file.isSoleDefiner === true ||
    file.definitions.some(({ name }) => isNamed(name)) ||
    isNamed(posix.basename(file.module)) ||
    holdsRareTerms(file);
}

function worthOf(terms: readonly { worth: number }[]): number {
  return terms.reduce((sum, { worth }) => sum + worth, 0);
}
