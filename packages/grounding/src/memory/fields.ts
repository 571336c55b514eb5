import { AtrisError } from '@atris/core';
import type { Secrets } from '@atris/store';
import { withoutPasswords } from '../text/passwords.ts';

/** The most characters in a memory. Several go into each prompt. */
export const LONGEST_MEMORY = 2000;
const LONGEST_KIND = 40;

export function storedText(secrets: Secrets, text: string): string {
  if (text.trim().length > LONGEST_MEMORY) {
    const way = 'shorten it, or put it in a rule file with `atris rules new`';
    throw new AtrisError('usage', `The memory is over the limit of ${LONGEST_MEMORY} characters; ${way}.`);
  }
  const masked = withoutPasswords(secrets.mask(text)).replaceAll('\0', '').normalize().trim();
  if (!masked) throw new AtrisError('usage', 'The memory is empty; give its text in quotes.');
  return masked;
}

export function storedKind(secrets: Secrets, kind: string): string {
  const label = secrets.mask(kind).trim().toLowerCase();
  if (label && label.length <= LONGEST_KIND && !/\p{Cc}/u.test(label)) return label;
  throw new AtrisError('usage', `A kind is a label of 1 to ${LONGEST_KIND} characters, such as gotcha.`);
}

export function inRange(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least && value <= 100) return value;
  throw new AtrisError('usage', `The ${name} must be a whole number from ${least} to 100, not ${value}.`);
}

/** Letter case, spacing and a final full stop make no new memory. */
export function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\S)[.!]$/, '');
}
