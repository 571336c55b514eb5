import { AtrisError } from '@atris/core';
import type { Project } from '../context.ts';

const LONGEST_NAME = 100;
const TEXT_LIMIT_BYTES = 1024 * 1024;

/** A note, a proof or a plan, as it may be stored. */
export function storedText({ secrets }: Project, text: string, what: string): string {
  if (Buffer.byteLength(text) > TEXT_LIMIT_BYTES)
    throw new AtrisError('usage', `The ${what} is over the limit of 1 MB; save it in a file and name that instead.`);
  const masked = secrets.mask(text).trim();
  if (!masked) throw new AtrisError('usage', `The ${what} is empty; give it in quotes.`);
  return masked;
}

export function storedName(project: Project, text: string, what: string): string {
  const name = storedText(project, text, what);
  if (name.length > LONGEST_NAME || /\p{Cc}/u.test(name))
    throw new AtrisError('usage', `The ${what} must be one line of at most ${LONGEST_NAME} characters.`);
  return name;
}

export function isSameName(a: string | null, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

/** The values of a flag that may be repeated, or hold several with commas. */
export function splitList(values: readonly string[]): string[] {
  return values.flatMap((value) => value.trim().replace(/,$/, '').split(',')).map((value) => value.trim());
}
