import type { Preferences, Secrets } from '@atris/store';

const KEY = 'input-history';
const MOST_ENTRIES = 200;
const LONGEST_ENTRY = 20_000;

/** What was typed in a project, oldest first. */
export function readInputHistory(preferences: Preferences): string[] {
  return JSON.parse(preferences.get(KEY) ?? '[]');
}

/** A very long entry is not kept, since half of it would be another prompt. */
export function addToInputHistory(preferences: Preferences, secrets: Secrets, text: string): void {
  if (text.length > LONGEST_ENTRY) return;
  const entry = secrets.mask(text);
  const others = readInputHistory(preferences).filter((each) => each !== entry);
  preferences.set(KEY, JSON.stringify([...others, entry].slice(-MOST_ENTRIES)));
}
