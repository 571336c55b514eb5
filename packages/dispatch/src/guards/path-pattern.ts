// Not a regular expression: a cloned project writes these patterns, and `*a*a*a*a*a*b` would backtrack for hours.
import { posix } from 'node:path';
import { expandBraces } from './braces.ts';

const NAME_TOKEN = /\\.|\[[!^]?\]?[^[\]]*\]|./gsu;

/** As in .gitignore, with `{a,b}` too, and in any letter case. A folder stands for all that is below it. */
export function matchesPath(pattern: string, path: string): boolean {
  const names = namesOf(posix.normalize(folded(path)));
  return pathGlobs(folded(pattern)).some((glob) => matchesAll([...namesOf(glob), '**'], names, '**', matchesName));
}

/** A pattern as globs from the root, with no braces and no slash at either end. */
export function pathGlobs(pattern: string): string[] {
  // With too many choices it stands for all that begins as it does, which forbids more and never less.
  return (expandBraces(pattern.trim()) ?? [pattern.trim().replace(/\{.*/s, '*')])
    .filter(Boolean)
    .map((choice) => [...(/\/[^/]/.test(choice) ? [] : ['**']), ...namesOf(choice)].join('/'));
}

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

function namesOf(path: string): string[] {
  return path.split('/').filter((name) => name !== '' && name !== '.');
}

function matchesName(glob: string, name: string): boolean {
  // Folders such as `[id]` are common, and people do not escape them.
  return glob === name || matchesAll(glob.match(NAME_TOKEN) ?? [], [...name], '*', matchesCharacter);
}

function matchesCharacter(token: string, character: string): boolean {
  if (token === '?' || token === character) return true;
  if (token.startsWith('\\')) return token.slice(1) === character;
  if (!token.startsWith('[') || token.length < 3) return false;
  const isNegated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return isNegated !== ranges.some(([, first = '', last = first]) => first <= character && character <= last);
}

/** Only the latest wildcard is ever retried, so the time is at most the product of the two lengths. */
function matchesAll(
  tokens: readonly string[],
  items: readonly string[],
  wildcard: string,
  matchesOne: (token: string, item: string) => boolean,
): boolean {
  let retry: { token: number; item: number } | undefined;
  let at = 0;
  for (let item = 0; item < items.length; ) {
    const token = tokens[at];
    if (token === wildcard) retry = { token: ++at, item };
    else if (token !== undefined && matchesOne(token, items[item] ?? '')) [at, item] = [at + 1, item + 1];
    else if (retry) [at, item] = [retry.token, ++retry.item];
    else return false;
  }
  return tokens.slice(at).every((token) => token === wildcard);
}
