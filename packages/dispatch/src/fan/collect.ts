import { createReadStream, createWriteStream, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { AtrisError } from '@atris/core';
import { PRIVATE_FILE } from '@atris/store';
import { noteOf } from './note.ts';
import type { RunFolder } from './run-folder.ts';

const FRONT_MATTER_BYTES = 64 * 1024;

/** `to` is a folder, or the file itself if it ends in `.md`. */
export function notePath({ run }: RunFolder, to: string): string {
  return to.endsWith('.md') ? to : join(to, noteName(run.run_id));
}

export function noteName(runId: string): string {
  return `meta-run-${runId}.md`;
}

/** Writes the run's note, and returns its path. It replaces only an earlier note of the same run. */
export async function writeNote(folder: RunFolder, to: string): Promise<string> {
  const path = notePath(folder, to);
  if (existsSync(path) && (await readFrontMatter(path)).run_id !== folder.run.run_id) {
    throw new AtrisError('usage', `${path} exists and is no note of this run; choose another place with --to.`);
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (cause) {
    throw new AtrisError('usage', `${dirname(path)} cannot be a folder; choose another place with --to.`, { cause });
  }
  const draft = `${path}.${process.pid}.tmp`;
  await pipeline(noteOf(folder), createWriteStream(draft, { mode: PRIVATE_FILE, flags: 'wx' }));
  renameSync(draft, path);
  return path;
}

/** The fields at the top of a note. A file with none that can be read has none. */
export async function readFrontMatter(path: string): Promise<Record<string, unknown>> {
  const { FAILSAFE_SCHEMA, load } = await import('js-yaml');
  try {
    const head = statSync(path).isFile() ? await text(createReadStream(path, { end: FRONT_MATTER_BYTES })) : '';
    // Every value is read as text, so an id of digits stays what it was.
    return { ...(load(/^\s*---\r?\n(.*?)\n---/s.exec(head)?.[1] ?? '', { schema: FAILSAFE_SCHEMA }) as object) };
  } catch {
    return {};
  }
}
