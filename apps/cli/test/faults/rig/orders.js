// What the misbehaving engine is told to do. A prompt names a ticket, and the ticket a list of steps:
//   { write, content }  writes a file in the work folder
//   { shell }           runs a script there
//   { say }             adds to the answer
//   { garbage }         puts these bytes (in Latin-1) on the wire, outside the protocol
//   { mark }            leaves a note of that name for the test
//   { until }           waits for such a note
//   { pause }           waits that many milliseconds
//   { end }             'crash', 'cut', 'limit', 'silence', 'endless' or 'linger', in place of a normal end
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const LIMIT_NOTICE = "You've hit your usage limit. Try again later.";
export const ENDLESS_TEXT = 'and so on, '.repeat(100);
/** Endless output comes at about 100 KB a second, which no real disk minds. */
export const ENDLESS_PAUSE_MS = 10;

/** A prompt may recall earlier ones, whose tickets have lower numbers. */
export function ordersIn(prompt, notesFolder) {
  const ticket = Math.max(0, ...[...prompt.matchAll(/ticket-(\d+)/g)].map(([, number]) => Number(number)));
  if (!ticket) return undefined;
  const notes = join(notesFolder, String(ticket));
  writeFileSync(join(notes, 'prompt'), prompt);
  return { notes, steps: JSON.parse(readFileSync(join(notes, 'steps'), 'utf8')) };
}

/** Takes the steps that are the same on every lane, and ignores the rest. */
export async function keepTime({ mark, until, pause }, notes, isWanted = () => true) {
  if (mark) writeFileSync(join(notes, mark), '');
  if (pause) await sleep(pause);
  while (until && isWanted() && !existsSync(join(notes, until))) await sleep(25);
}

/** Leaves two processes that ignore SIGTERM: one in a session of its own, and one with no environment. */
export const LITTER = {
  shell: `trap '' TERM
    $(command -v setsid) sleep 300 >/dev/null 2>&1 & echo $! >> "$NOTES/pids"
    env -i /bin/sleep 300 & echo $! >> "$NOTES/pids"`,
};
