import { rmSync } from 'node:fs';
import type { Leases } from '@atris/store';
import { dayAfter, editing, fileOf, write } from './assign.ts';
import { readDate } from './dates.ts';
import { type Places, type RosterFile, readRosterFile, rosterFiles } from './files.ts';
import { blankComments, LINE_END } from './markdown-lines.ts';
import { parseRoster } from './parse.ts';
import type { LineContext } from './worker-line.ts';

// A date has at most these words: "Friday the 24th of October, 2031".
const DATE = /(?<=\buntil\b[\s:=*_`]*)\w+(?:[\s,./-]+\w+){1,5}/gi;

export interface Renewal extends RosterFile {
  job: string;
  engine: string;
  /** From 1. */
  line: number;
  until: string;
}

/** Gives each dated worker `days` from today, in every layer. A later date stays, and so does every other byte. */
export async function confirmRosters(
  days: number,
  places: Places,
  leases: Leases,
  context: LineContext,
): Promise<Renewal[]> {
  const renewals: Renewal[] = [];
  for (const file of rosterFiles(places))
    renewals.push(...(await editing(file, leases, async () => renew(file, days, context))));
  return renewals;
}

/** Returns whether the session had a roster. */
export function clearSession(places: Places, leases: Leases): Promise<boolean> {
  const file = fileOf(rosterFiles(places), 'session');
  return editing(file, leases, async () => {
    const existed = readRosterFile(file) !== undefined;
    rmSync(file.path, { force: true });
    return existed;
  });
}

function renew(file: RosterFile, days: number, context: LineContext): Renewal[] {
  const bytes = readRosterFile(file);
  if (!bytes) return [];
  const until = dayAfter(days, context.now);
  // One character for each byte, so that all else comes back as it was. The line ends are at the odd places.
  const text = bytes.toString('latin1');
  const pieces = text.split(new RegExp(`(${LINE_END.source})`));
  const visible = blankComments(text).split(LINE_END);
  const renewals: Renewal[] = [];
  for (const [job, { entries }] of parseRoster(new TextDecoder().decode(bytes), context).jobs) {
    for (const { lines, workers } of entries) {
      const [worker] = workers;
      if (!worker?.until || (worker.until !== 'unknown' && worker.until >= until)) continue;
      for (const index of lines) {
        const place = findDate(visible[index] ?? '', worker.until, context.now);
        if (!place) continue;
        const line = pieces[2 * index] ?? '';
        pieces[2 * index] = line.slice(0, place.start) + until + line.slice(place.end);
        renewals.push({ ...file, job, engine: worker.engine, line: index + 1, until });
      }
    }
  }
  if (renewals.length > 0) write(file, Buffer.from(pieces.join(''), 'latin1'));
  return renewals;
}

/** The longest run of words after "until" that reads as this date. */
function findDate(line: string, until: string, now: number): { start: number; end: number } | undefined {
  const readsAsIt = (words: string): boolean => {
    try {
      return readDate(words, now).until === until;
    } catch {
      return false;
    }
  };
  for (const { 0: words, index: start } of line.matchAll(DATE)) {
    const ends = [...words.matchAll(/\w\b/g)].map(({ index }) => index + 1);
    const length = ends.findLast((end) => readsAsIt(words.slice(0, end)));
    if (length) return { start, end: start + length };
  }
  return undefined;
}
