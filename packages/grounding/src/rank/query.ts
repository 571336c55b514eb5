import { AtrisError } from '@atris/core';
import { hashPair, hashTerm } from '../text/sketch.ts';
import { nameKey, splitWord, tally, termsOf, wordsOf } from '../text/terms.ts';

// A pasted log can be megabytes long. What matters is how it starts and how it ends.
const KEPT_AT_EACH_END = 10_000;
const LONGEST_TITLE = 300;
const MOST_TERMS = 120;
const MOST_NAMES = 60;
const MOST_PAIRS = 400;

const DOTTED_OR_SLASHED = /(?<![\p{L}\p{N}_@-])[\p{L}\p{N}_@-]+(?:(?:[./\\]|::)[\p{L}\p{N}_@-]+)+/gu;
// Python's frames, then the `path:line` of Node, Go, Rust, Java and most compilers.
const PYTHON_FRAME = /File "([^"\n]{1,300})", line \d+/g;
const OTHER_FRAME = /(?<![\w@./\\-])([\w@./\\-]{1,300}\.[a-z]{1,4}):\d+/g;

/** What a request says, in the forms that the signals compare with files. */
export interface Query {
  /** With their weights. */
  terms: Map<string, number>;
  /** Of the first line. */
  titleTerms: Set<string>;
  /** Words that may name a definition, weighted by how much they look like code. */
  names: Map<string, number>;
  titleNames: Set<string>;
  /** Hashes of neighbouring words. */
  pairs: number[];
  /** Whatever is written like a path or a module. */
  mentions: string[];
  /** The paths of a traceback, innermost first. */
  frames: string[];
  isAboutTests: boolean;
}

export function parseQuery(given: string): Query {
  const whole = given.trim();
  if (!whole) throw new AtrisError('usage', 'The query is empty. Say what to look for, in words or by name.');
  const text =
    whole.length > 2 * KEPT_AT_EACH_END
      ? `${whole.slice(0, KEPT_AT_EACH_END)}\n${whole.slice(-KEPT_AT_EACH_END)}`
      : whole;
  const title = text.slice(0, LONGEST_TITLE).replace(/\n[\s\S]*/, '');
  const titleTerms = new Set(termsOf(title));
  const terms = [...tally(termsOf(text))].map(([term, count]): [string, number] => [
    term,
    1 + Math.log(count) + (titleTerms.has(term) ? 1 : 0),
  ]);
  const parts = wordsOf(text).flatMap((word) => splitWord(word).parts.map(hashTerm));
  const captured = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, path = '']) => path);
  return {
    terms: heaviest(terms, MOST_TERMS),
    titleTerms,
    names: heaviest([...namesIn(text, title)], MOST_NAMES),
    titleNames: new Set(wordsOf(title).map(nameKey)),
    pairs: [...new Set(parts.slice(1).map((part, at) => hashPair(parts[at] ?? 0, part)))].slice(0, MOST_PAIRS),
    mentions: [...new Set(text.replace(/\w{65,}/g, '').match(DOTTED_OR_SLASHED))],
    frames: [...new Set([...captured(PYTHON_FRAME).reverse(), ...captured(OTHER_FRAME)])],
    isAboutTests: /\b(?:tests?|specs?)\b/i.test(title),
  };
}

function namesIn(text: string, title: string): Map<string, number> {
  const names = new Map<string, number>();
  for (const { 0: word, index } of text.matchAll(/[\p{L}_][\p{L}\p{N}_]*/gu)) {
    if (splitWord(word).terms.length === 0) continue;
    const [before, after] = [text[index - 1], text[index + word.length]];
    const isCode = /_|.\p{Lu}/u.test(word) || before === '`' || before === '.' || after === '(';
    const likeness = isCode ? 1 : /^\p{Lu}/u.test(word) ? 0.5 : index < title.length ? 0.3 : 0;
    const key = nameKey(word);
    if (likeness > (names.get(key) ?? 0)) names.set(key, likeness);
  }
  return names;
}

function heaviest(entries: [string, number][], count: number): Map<string, number> {
  return new Map(entries.sort((a, b) => b[1] - a[1]).slice(0, count));
}
