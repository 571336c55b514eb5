import type { Preferences } from '@atris/store';
import type { Settings } from './settings.ts';

const TRUSTED = 'trusted-settings';

// The rules themselves are kept, so that any change to them, such as one that arrives with a pull, ends the trust.
export function isTrusted({ widening }: Settings, preferences: Preferences): boolean {
  return widening.length === 0 || preferences.get(TRUSTED) === JSON.stringify(widening);
}

export function setTrusted({ widening }: Settings, preferences: Preferences, trusted: boolean): void {
  preferences.set(TRUSTED, trusted ? JSON.stringify(widening) : undefined);
}
