import { ARCHITECTURE } from './areas/architecture.ts';
import { AUTH } from './areas/auth.ts';
import { BILLING } from './areas/billing.ts';
import { MIGRATION } from './areas/migration.ts';
import { SECURITY } from './areas/security.ts';
import { type Area, ELSEWHERE, type Vocabulary } from './areas/vocabulary.ts';
import { find, findAll } from './phrases.ts';
import { wordsOf } from './text.ts';

/** Why a turn must not run below the precise tier. */
export interface Floor {
  area: Area;
  /** The words of the prompt, or the path, that set it. */
  evidence: string;
}

const AREAS = [AUTH, BILLING, SECURITY, MIGRATION, ARCHITECTURE];

const NOT_PRODUCT_CODE = `
  docs?, documentation, tests?, specs?, e2e, fixtures?, mocks?, examples?, stories, testdata, node modules,
  (mdx?|rst|txt|s?css|svg|png|jpe?g|snap)$`;

/** A sign of another subject counts only this near the evidence, since a long prompt touches on many things. */
const NEARBY_CHARACTERS = 50;

/** Each gives the phrases that put the words in an area, or none. The strongest kind of evidence comes first. */
const WEAKER_EVIDENCE: readonly ((vocabulary: Vocabulary, words: string) => string[])[] = [
  ({ likely }, words) => findAll(likely, words).slice(0, 5),
  ({ pairs }, words) => {
    for (const [ideas, companions] of pairs) {
      const idea = find(ideas, words);
      const companion = idea && find(companions, words);
      if (companion) return [idea, companion];
    }
    return [];
  },
  ({ hints }, words) => {
    const found = findAll(hints, words);
    // Two hints meet by chance in a long prompt.
    return found.length >= Math.min(4, 2 + Math.floor(words.length / 250)) ? found.slice(0, 3) : [];
  },
];

export function floorOfText(text: string): Floor | undefined {
  const words = wordsOf(text);
  for (const { area, certain } of AREAS) {
    const evidence = find(certain, words);
    if (evidence) return { area, evidence };
  }
  for (const gather of WEAKER_EVIDENCE) {
    for (const vocabulary of AREAS) {
      const found = gather(vocabulary, words);
      if (found.some((phrase) => !isLookalike(phrase, words, vocabulary))) {
        return { area: vocabulary.area, evidence: found.slice(0, 3).join(', ') };
      }
    }
  }
  return undefined;
}

function isLookalike(phrase: string, words: string, { unless }: Vocabulary): boolean {
  const at = ` ${words} `.indexOf(` ${phrase} `);
  const start = words.lastIndexOf(' ', at - NEARBY_CHARACTERS) + 1;
  const end = words.indexOf(' ', at + phrase.length + NEARBY_CHARACTERS);
  const nearby = words.slice(start, end < 0 ? undefined : end);
  return find(unless, nearby) !== undefined || find(ELSEWHERE, nearby) !== undefined;
}

/** The floor that the files of a code search imply. Docs, tests and assets do not count. */
export function floorOfFiles(paths: readonly string[]): Floor | undefined {
  for (const path of paths) {
    const words = wordsOf(path);
    if (find(NOT_PRODUCT_CODE, words)) continue;
    const area = AREAS.find((vocabulary) => find(vocabulary.paths, words))?.area;
    if (area) return { area, evidence: path };
  }
  return undefined;
}
