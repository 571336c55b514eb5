import { rmSync } from 'node:fs';
import type { Leases } from '@atris/store';
import { dayAfter, editing, fileOf, write } from './assign.ts';
import { readDate } from './dates.ts';
import { type Places, type RosterFile, readRosterFile, rosterFiles } from './files.ts';
import { blankComments, LINE_END } from './markdown-lines.ts';
import { parseRoster } from './parse.ts';
import type { LineContext } from './worker-line.ts';

// A date has at most these words: "Friday the 24th of October, 2031".
const LONGEST_DATE = 6;
// As many as the longest line that is read can hold.
const MOST_WORDS = 500;

interface Span {
  start: number;
  end: number;
}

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
  for (const [job, { entries, isOneLine }] of parseRoster(decode(text), context).jobs) {
    for (const { lines, workers } of entries) {
      const [worker] = workers;
      if (!worker?.until || (worker.until !== 'unknown' && worker.until >= until)) continue;
      const redated = (line: string, { start, end }: Span): string => line.slice(0, start) + until + line.slice(end);
      // A note, or what is struck through, may hold the same date. Only reading the worker again tells which counts.
      const renews = (index: number, span: Span): boolean => {
        const own = lines.map((each) => (each === index ? redated(visible[each] ?? '', span) : visible[each]));
        const [section] = parseRoster(
          decode([...(isOneLine ? [] : ['## build']), ...own].join('\n')),
          context,
        ).jobs.values();
        return section?.entries[0]?.workers[0]?.until === until;
      };
      for (const index of lines) {
        for (const span of spansOfDate(visible[index] ?? '', worker.until, context.now)) {
          if (!renews(index, span)) continue;
          pieces[2 * index] = redated(pieces[2 * index] ?? '', span);
          renewals.push({ ...file, job, engine: worker.engine, line: index + 1, until });
          break;
        }
      }
    }
  }
  if (renewals.length > 0) write(file, Buffer.from(pieces.join(''), 'latin1'));
  return renewals;
}

/** Each run of words after "until" that reads as this date. It is the shortest, since a note may go on with "the". */
function* spansOfDate(line: string, until: string, now: number): Generator<Span> {
  const readsAsIt = ({ start, end }: Span): boolean => {
    try {
      return readDate(decode(line.slice(start, end)), now).until === until;
    } catch {
      return false;
    }
  };
  const all = [...line.matchAll(/[a-z\d]+/gi)].slice(0, MOST_WORDS);
  const words = all.slice(all.findIndex(([word]) => /^until$/i.test(word)) + 1);
  for (const [at, { index: start }] of words.entries()) {
    const spans = words.slice(at, at + LONGEST_DATE).map((word) => ({ start, end: word.index + word[0].length }));
    const span = spans.find(readsAsIt);
    if (span) yield span;
  }
}

function decode(bytes: string): string {
  return new TextDecoder().decode(Buffer.from(bytes, 'latin1'));
}
