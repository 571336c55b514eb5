import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWithin } from '@atris/workspace';

// `:12` or `:3-9` after a word. The path is what comes before it.
const LINES = /(?<=[^\s:]):(\d{1,7})(?:-(\d{1,7}))?(?![\w/]|\.\d)/g;
const WORD_START = /[\s`"'*,;([{<]/g;
// Not a `host:port` or a time of day.
const NAMES_A_FILE = /\/|\.[a-z]\w*$|[a-z]file$/i;
const HOST_NAME = /^[^/]*\.(?:com|org|net|io|dev|local|internal|prod|staging|svc)$/i;
const MOST_CITATIONS = 500;
const LONGEST_PATH = 200;
const LARGEST_COUNTED_FILE = 16 * 1024 * 1024;

/** The `path:line` citations in an answer that point at no such file or line under `dir`. */
export function missingCitations(answer: string, dir: string): string[] {
  const missing = new Set<string>();
  let seen = 0;
  for (const { 0: suffix, 1: first, 2: last = first, index } of answer.matchAll(LINES)) {
    const before = /[^\n`]*$/.exec(answer.slice(Math.max(0, index - LONGEST_PATH), index))?.[0] ?? '';
    const word = /\S*$/.exec(before)?.[0].replace(/^["'*([{<]+/, '') ?? '';
    if (word.includes('://') || !NAMES_A_FILE.test(word) || HOST_NAME.test(word)) continue;
    if (++seen > MOST_CITATIONS) break;
    // Names hold spaces and brackets too, as in `app/(auth)/[id].tsx`, so the path may start at any of those.
    const readings = [before, ...[...before.matchAll(WORD_START)].map((start) => before.slice(start.index + 1))];
    const lines = Math.max(...readings.map((path) => countLines(dir, resolve(dir, path))));
    if (!(Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= lines)) missing.add(word + suffix);
  }
  return [...missing];
}

function countLines(dir: string, path: string): number {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || !isWithin(dir, path)) return 0;
    if (stats.size > LARGEST_COUNTED_FILE) return stats.size;
    return readFileSync(path, 'latin1').replace(/\n$/, '').split('\n').length;
  } catch {
    return 0;
  }
}
