import { ARCHITECTURE } from './areas/architecture.ts';
import { AUTH } from './areas/auth.ts';
import { BILLING } from './areas/billing.ts';
import { MIGRATION } from './areas/migration.ts';
import { SECURITY } from './areas/security.ts';
import { type Area, ELSEWHERE } from './areas/vocabulary.ts';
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

/** The strongest evidence of any area wins. */
export function floorOfText(text: string): Floor | undefined {
  const words = wordsOf(text);
  for (const { area, certain } of AREAS) {
    const evidence = find(certain, words);
    if (evidence) return { area, evidence };
  }
  if (find(ELSEWHERE, words)) return undefined;
  for (const { area, likely, unless } of AREAS) {
    const evidence = find(likely, words);
    if (evidence && !find(unless, words)) return { area, evidence };
  }
  for (const { area, pairs, unless } of AREAS) {
    for (const [ideas, companions] of pairs) {
      const idea = find(ideas, words);
      const companion = idea && find(companions, words);
      if (companion && !find(unless, words)) return { area, evidence: `${idea}, ${companion}` };
    }
  }
  for (const { area, hints, unless } of AREAS) {
    const found = findAll(hints, words);
    if (found.length >= 2 && !find(unless, words)) return { area, evidence: found.slice(0, 3).join(', ') };
  }
  return undefined;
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
