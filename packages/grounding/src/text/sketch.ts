import { remember } from './remember.ts';
import { LONGEST_WORD, splitWord, wordsOf } from './terms.ts';

// A sketch says which section of a file holds which terms and pairs of words. It is a sorted list of numbers, each a
// hash above a section's number, so a query can look into its best files without reading them.
const SECTION_BITS = 9;
const LAST_SECTION = 2 ** SECTION_BITS - 1;
const MOST_ENTRIES_OF_A_WORD = 2 * LONGEST_WORD + 1;

/** A word, with its count in the file being read. Keeping the two together saves a lookup for every word. */
interface Tallied {
  terms: readonly string[];
  termHashes: number[];
  partHashes: number[];
  count: number;
  /** The last one that had it. */
  section: number;
}

const talliedOf = remember((word): Tallied => {
  const { parts, terms } = splitWord(word);
  return { terms, termHashes: terms.map(hashTerm), partHashes: parts.map(hashTerm), count: 0, section: 0 };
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
  let entries = new Uint32Array(4096);
  let size = 0;
  const seen: Tallied[] = [];
  for (const [index, text] of sections.entries()) {
    const section = Math.min(index, LAST_SECTION);
    let previous = -1;
    for (const word of wordsOf(text)) {
      const known = talliedOf(word);
      if (size + MOST_ENTRIES_OF_A_WORD > entries.length) entries = doubled(entries);
      if (known.count === 0) seen.push(known);
      if (known.count === 0 || known.section !== section) {
        for (const hash of known.termHashes) entries[size++] = prefixOf(hash) + section;
      }
      known.count += 1;
      known.section = section;
      for (const hash of known.partHashes) {
        if (previous !== -1) entries[size++] = prefixOf(hashPair(previous, hash)) + section;
        previous = hash;
      }
    }
  }
  const counts = new Map<string, number>();
  for (const known of seen) {
    for (const term of known.terms) counts.set(term, (counts.get(term) ?? 0) + known.count);
    known.count = 0;
  }
  return { sketch: sortedSet(entries.subarray(0, size)), counts };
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

function doubled(entries: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(2 * entries.length);
  larger.set(entries);
  return larger;
}

function sortedSet(entries: Uint32Array): Uint32Array {
  entries.sort();
  let size = 0;
  for (const entry of entries) if (size === 0 || entry !== entries[size - 1]) entries[size++] = entry;
  return entries.slice(0, size);
}

function prefixOf(hash: number): number {
  return (hash << SECTION_BITS) >>> 0;
}

function mix(hash: number): number {
  const spread = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (spread ^ (spread >>> 13)) & 0x3fffffff;
}
