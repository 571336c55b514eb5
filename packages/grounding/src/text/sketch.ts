import { remember } from './remember.ts';
import { splitWord, type Word, wordsOf } from './terms.ts';

// A sketch says which section of a file holds which terms and pairs of words. It is a sorted list of numbers, each a
// hash above a section's number, so a query can look into its best files without reading them.
const SECTION_BITS = 9;
const LAST_SECTION = 2 ** SECTION_BITS - 1;

type Hashes = Record<keyof Word, number[]>;

const hashesOf = remember((word): Hashes => {
  const { parts, terms } = splitWord(word);
  return { parts: parts.map(hashTerm), terms: terms.map(hashTerm) };
});

export function hashTerm(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at += 1) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return mix(hash);
}

export function hashPair(first: number, second: number): number {
  return mix(Math.imul(first, 31) + second);
}

/** Reads a file's sections once, for both its sketch and how often it has each term. */
export function sketchOf(sections: readonly string[]): { sketch: Uint32Array; counts: Map<string, number> } {
  const entries: number[] = [];
  const seen = new Map<string, { count: number; section: number; hashes: Hashes }>();
  for (const [index, text] of sections.entries()) {
    const section = Math.min(index, LAST_SECTION);
    let previous = -1;
    for (const word of wordsOf(text)) {
      let known = seen.get(word);
      if (!known) {
        known = { count: 0, section: -1, hashes: hashesOf(word) };
        seen.set(word, known);
      }
      if (known.section !== section) for (const hash of known.hashes.terms) entries.push(prefixOf(hash) + section);
      known.count += 1;
      known.section = section;
      for (const hash of known.hashes.parts) {
        if (previous !== -1) entries.push(prefixOf(hashPair(previous, hash)) + section);
        previous = hash;
      }
    }
  }
  const counts = new Map<string, number>();
  for (const [word, { count }] of seen) {
    for (const term of splitWord(word).terms) counts.set(term, (counts.get(term) ?? 0) + count);
  }
  return { sketch: new Uint32Array(entries).sort().filter((entry, at, all) => entry !== all[at - 1]), counts };
}

export function sectionsWith(sketch: Uint32Array, hash: number): number[] {
  const first = prefixOf(hash);
  let [low, high] = [0, sketch.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sketch[middle] ?? 0) < first) low = middle + 1;
    else high = middle;
  }
  const sections: number[] = [];
  for (; (sketch[low] ?? Infinity) <= first + LAST_SECTION; low += 1) sections.push((sketch[low] ?? 0) - first);
  return sections;
}

function prefixOf(hash: number): number {
  return (hash << SECTION_BITS) >>> 0;
}

function mix(hash: number): number {
  const spread = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (spread ^ (spread >>> 13)) & 0x3fffffff;
}
