import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Secrets } from '@atris/store';
import { readText } from '../files/read.ts';
import { isSkippedText } from '../files/skipped.ts';
import { grammarOf } from '../parse/languages.ts';
import { withoutPasswords } from '../text/passwords.ts';
import type { Analysis, Source } from './analyse.ts';
import type { CodeIndex, Update } from './code-index.ts';

const PARSE_LIMIT_MS = 5000;
// Short enough that the worst file is still saved within a turn's budget, and does not use up every later one.
const HURRIED_PARSE_LIMIT_MS = 400;
const LONGEST_HURRIED_TEXT = 200_000;
const PARTIAL = ' partial';

export interface Examiner {
  index: CodeIndex;
  root: string;
  secrets: Secrets;
  isHurried: boolean;
  analyse(source: Source): Promise<Analysis>;
}

/** What to save for a new or changed file. */
export async function examine(path: string, stamp: string | null, examiner: Examiner): Promise<Update> {
  const { index, root, secrets, isHurried } = examiner;
  const text = readText(join(root, path));
  if (text === undefined || isSkippedText(text)) return { path, stamp, hash: null };
  const grammar = grammarOf(path);
  const hash = createHash('sha256').update(`${grammar}\0`).update(text).digest('base64');
  if (index.has(hash)) return { path, stamp, hash };

  const partial = { path, stamp: stamp && stamp + PARTIAL, hash: hash + PARTIAL };
  if (isHurried && index.has(partial.hash)) return partial;
  const masked = withoutPasswords(secrets.mask(text));
  const isCut = isHurried && masked.length > LONGEST_HURRIED_TEXT;
  const analysis = await examiner.analyse({
    text: isCut ? masked.slice(0, LONGEST_HURRIED_TEXT) : masked,
    grammar,
    parseLimitMs: isHurried ? HURRIED_PARSE_LIMIT_MS : PARSE_LIMIT_MS,
  });
  const isPartial = isCut || (isHurried && grammar && !analysis.isParsed);
  return isPartial ? { ...partial, analysis } : { path, stamp, hash, analysis };
}

/** A file that was cut short or left unparsed in a hurry is read again only when there is time. */
export function isCurrent(saved: string | null, stamp: string | null | undefined, isHurried: boolean): boolean {
  return saved !== null && (saved === stamp || (isHurried && saved === stamp + PARTIAL));
}
