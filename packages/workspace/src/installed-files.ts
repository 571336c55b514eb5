import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

// Tools write to these as they run. They are removed between uses, so they never carry a result from other code.
const TOOL_CACHE = /\/node_modules\/\.(?:cache|vite|vite-temp|vitest|tmp)(\/|$)/;
// Python checks its bytecode against the source, so that cache cannot go stale.
const BYTECODE = '__pycache__';

export interface Survey {
  paths: string[];
  /** Of the names alone. */
  fingerprint: string;
  /** Whether any has been written or replaced since the stamp was. */
  isTouched: boolean;
}

/** Looks over what a setup installed. `find` does that in half the time of Node, and beside other work. */
export async function surveyInstalled(tree: string, products: readonly string[], stamp: string): Promise<Survey> {
  const roots = products.map((path) => `./${path.replace(/\/$/, '')}`).filter((path) => existsSync(join(tree, path)));
  // The change time cannot be set back, but a package store moves it whenever it links the file again.
  const isNewer = ['(', '-newer', stamp, '-o', '(', '-type', 'd', '-o', '-links', '1', ')', '-cnewer', stamp, ')'];
  const tests = ['-name', BYTECODE, '-prune', '-o', '-print0', ...isNewer, '-print0'];
  const listed = roots.length > 0 ? await listWithFind(tree, [...roots, ...tests]) : [];

  const paths: string[] = [];
  let isTouched = false;
  for (const path of listed) {
    const cache = TOOL_CACHE.exec(path);
    if (cache?.[1] === '') rmSync(join(tree, path), { recursive: true, force: true });
    if (cache) continue;
    // What is newer was printed twice.
    if (path === paths.at(-1)) isTouched ||= hasNewerFile(join(tree, path), lstatSync(stamp).mtimeMs);
    else paths.push(path);
  }
  return { paths, isTouched, fingerprint: createHash('sha256').update(paths.join('\0')).digest('hex') };
}

async function listWithFind(cwd: string, args: string[]): Promise<string[]> {
  // Matching names takes twice as long in any other locale.
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  const { stdout } = await promisify(execFile)('find', args, { cwd, env, maxBuffer: Number.POSITIVE_INFINITY });
  return stdout.split('\0').slice(0, -1);
}

/** A folder is also newer when a cache has come and gone in it, so its files decide. */
function hasNewerFile(path: string, time: number): boolean {
  if (!lstatSync(path).isDirectory()) return true;
  return readdirSync(path, { withFileTypes: true }).some(
    (entry) =>
      !entry.isDirectory() &&
      !TOOL_CACHE.test(join(path, entry.name)) &&
      lstatSync(join(path, entry.name)).ctimeMs > time,
  );
}
