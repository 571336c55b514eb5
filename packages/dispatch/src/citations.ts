import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

// `src/a.ts:12` or `Makefile:3-9`, and neither a URL nor a `host:port` nor a time of day.
const CITATION =
  /(?<![\w/:.@-])((?:[\p{L}\p{N}_.@+~[\]-]*\/)*[\p{L}\p{N}_.@+[\]-]+):(\d{1,7})(?:-(\d{1,7}))?(?![\w/]|\.\d)/gu;
const NAMES_A_FILE = /\/|\.[a-z]\w*$|[a-z]file$/i;
const HOST_NAME = /^[^/]*\.(?:com|org|net|io|dev|local|internal)$/i;
const MOST_CITATIONS = 500;
const LONGEST_WORD = 500;
const LARGEST_COUNTED_FILE = 16 * 1024 * 1024;

/** The `path:line` citations in an answer that point at no such file or line under `dir`. */
export function missingCitations(answer: string, dir: string): string[] {
  const words = answer.split(/\s+/).filter((word) => word.length <= LONGEST_WORD && /:\d/.test(word));
  const cited = new Map(
    words.flatMap((word) => [...word.matchAll(CITATION)]).map((match) => [match[0].replace(/^\[/, ''), match]),
  );
  return [...cited].slice(0, MOST_CITATIONS).flatMap(([citation, [, written = '', first, last]]) => {
    if (!NAMES_A_FILE.test(written) || HOST_NAME.test(written)) return [];
    // A bracket may open a Markdown link, or belong to the name, as in `[id].tsx`.
    const lines = Math.max(...[written, written.replace(/^\[/, '')].map((path) => countLines(resolve(dir, path))));
    return Number(first) >= 1 && Number(last ?? first) <= lines ? [] : citation;
  });
}

function countLines(path: string): number {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return 0;
    return stats.size > LARGEST_COUNTED_FILE
      ? stats.size
      : readFileSync(path, 'latin1').replace(/\n$/, '').split('\n').length;
  } catch {
    return 0;
  }
}
