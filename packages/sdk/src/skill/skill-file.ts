import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** `kept` is a file that the user wrote, edited or linked. */
export type SkillState = 'written' | 'current' | 'kept';

const STAMP = /\n<!-- Written by atris, which leaves an edited copy alone\. \w+ -->\n$/;

export function writeSkillFile(path: string, text: string, { dryRun }: { dryRun?: boolean }): SkillState {
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (existing) {
    if (!existing.isFile()) return 'kept';
    const old = readFileSync(path, 'utf8');
    if (old === stamped(text)) return 'current';
    if (old !== stamped(old.replace(STAMP, ''))) return 'kept';
  }
  if (!dryRun) {
    mkdirSync(dirname(path), { recursive: true });
    // Half a file would pass for the user's own ever after.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, stamped(text));
    renameSync(draft, path);
  }
  return 'written';
}

/** The hash tells an untouched copy, of any version, from one that was edited. */
function stamped(text: string): string {
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return `${text}\n<!-- Written by atris, which leaves an edited copy alone. ${hash} -->\n`;
}
