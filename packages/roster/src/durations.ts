import { Unreadable } from './tools.ts';

const LONGEST_SECONDS = 604_800;
const PART =
  /((?<!\d)\d+(?:\.\d+)?|\.\d+)\s*(?:(h)(?:ours?|rs?)?|(m)(?:inutes?|ins?)?|s(?:econds?|ecs?)?)(?![a-z])\s*/gi;

/** Seconds in "90s", "20 min" or "1h 30m". */
export function readDuration(text: string): number {
  if (/^[\d.]+$/.test(text)) throw new Unreadable(`"max: ${text}" needs a unit; write ${text} min, 90s or 2h.`);
  const seconds = [...text.matchAll(PART)].reduce(
    (sum, [, amount, hours, minutes]) => sum + Number(amount) * (hours ? 3600 : minutes ? 60 : 1),
    0,
  );
  if (text.replace(PART, '') === '' && seconds > 0 && seconds <= LONGEST_SECONDS) return seconds;
  throw new Unreadable(`"max: ${text}" is not a time above 0 and up to a week; write 20 min, 90s or 2h.`);
}

export function writeDuration(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600}h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds}s`;
}
