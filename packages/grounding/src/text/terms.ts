import { remember } from './remember.ts';

const WORD = /[\p{L}\p{N}_]+/gu;
// Scripts that are written without spaces give one part for each character.
const PART =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\d{3,}|[^\P{Lo}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;
export const LONGEST_WORD = 64;
// More would rule out little else, and could backtrack for long in a run of digits.
const TELLING_START = 4;

const STOP_WORDS = new Set(
  `about also am an and are as at be because been but by can could def did do does for from had has have he here how if
  in into is it its just me my no not of on or our self she should so some such than that the their them then there
  these they this those to too us very was we were what when where which while who why will with would you your`.split(
    /\s+/,
  ),
);

export interface Word {
  /** The stems of its parts, in order: `parseHeaders` has `pars` and `head`. */
  parts: readonly string[];
  /** The parts and, for a compound, the whole. */
  terms: readonly string[];
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const word of wordsOf(text)) terms.push(...splitWord(word).terms);
  return terms;
}

export const splitWord = remember((word): Word => {
  const pieces = word.length > LONGEST_WORD ? [] : (word.match(PART) ?? []).map((piece) => piece.toLowerCase());
  const parts = pieces.filter((piece) => !/^[a-z]$/.test(piece) && !STOP_WORDS.has(piece)).map(stem);
  return { parts, terms: pieces.length > 1 ? [...parts, stem(pieces.join(''))] : parts };
});

/**
 * Matches every text whose `termsOf` has one of these, and few others, at a small part of the cost.
 * `stem` may change only a term's last letter, and a compound leaves out only underscores and short numbers.
 */
export function mayHoldAny(terms: Iterable<string>): RegExp {
  const starts = [...terms]
    .filter((term) => /^\w+$/.test(term))
    .map((term) => [...term.slice(0, Math.min(TELLING_START, Math.max(2, term.length - 1)))].join('[_\\d]*'));
  return new RegExp([...new Set(starts), '[^ -~]'].join('|'), 'i');
}

/** The spelling under which a name is looked up, so that `max_retries` finds `maxRetries`. */
export function nameKey(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

export function tally(terms: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/** Enough English to make "retries", "retried" and "retry" one term. */
const stem = remember((word): string => {
  if (word.length < 4) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=[^siu])s$/, '')
    .replace(/(?<=...)ation$/, 'ate')
    .replace(/(?<=[aeiouy].*[^e])(?<=...)(?:ing|ed)$/, '')
    .replace(/(?<=....)er$|(?<=...)e$/, '')
    .replace(/(?<=..)([bgmnprt])\1$/, '$1');
});
