import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder, type Store } from '@atris/store';

let logsNamed = 0;

/** A new path for the output of a setup or a check. */
export function newLogPath(store: Store, label: string): string {
  return join(logFolder(store), `${label}-${Date.now()}-${process.pid}-${++logsNamed}.log`);
}

export function pruneLogs(store: Store, before: Date): void {
  const folder = logFolder(store);
  for (const name of readdirSync(folder)) {
    const modified = statSync(join(folder, name), { throwIfNoEntry: false })?.mtime;
    if (modified && modified <= before) rmSync(join(folder, name), { force: true });
  }
}

function logFolder({ home }: Store): string {
  return makePrivateFolder(join(home, 'logs'));
}
