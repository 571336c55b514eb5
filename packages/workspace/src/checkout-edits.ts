import { chmodSync, copyFileSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makePrivateFolder } from '@atris/store';
import { type ChangedFile, readChange } from './change.ts';
import { type Particulars, restoreLineEndings } from './checkout-particulars.ts';
import { foldersOf } from './paths.ts';
import { nulList, pathIn, statsAt } from './raw-paths.ts';
import type { Repository } from './repository.ts';
import { withScratchIndex } from './scratch-index.ts';

export interface CheckoutEdit {
  /** Trees or commits: what the files should hold, what they are to hold, and what the checkout really holds. */
  from: string;
  to: string;
  now: string;
  only?(path: string): boolean;
  /** A folder that first gets a copy of each file that is replaced or removed. */
  setAside?: string;
  /** Those of the snapshot, if `to` is one. */
  particulars?: Particulars;
}

export interface CheckoutEditResult {
  changed: string[];
  /** Files that hold something else than expected. With any of these, nothing was changed. */
  obstacles: string[];
}

/** Changes files in the user's checkout, all or none, and leaves its index alone. */
export async function editCheckout(repository: Repository, edit: CheckoutEdit): Promise<CheckoutEditResult> {
  const { root, git } = repository;
  const { from, to, now, only = () => true, particulars } = edit;
  const exact = new Map(Object.entries(particulars?.exact ?? {}));
  const modes = new Map(Object.entries(particulars?.modes ?? {}));
  const [wanted, toDo] = await Promise.all([readChange(repository, from, to), readChange(repository, now, to)]);
  const expected = new Map(wanted.filter(({ path }) => only(path)).map(({ rawPath, before }) => [rawPath, before]));
  const files = toDo.filter((file) => expected.has(file.rawPath) && !isSubmodule(file));
  const removed = new Set(files.filter(({ after }) => !after).map(({ rawPath }) => rawPath));
  const obstacles = files.filter(
    ({ rawPath, before }) => before?.id !== expected.get(rawPath)?.id || (!before && isTaken(root, rawPath, removed)),
  );
  if (obstacles.length > 0) return { changed: [], obstacles: obstacles.map(({ path }) => path) };

  if (edit.setAside) for (const file of files.filter(({ before }) => before)) copyAside(root, edit.setAside, file);
  const kept = new Set(particulars?.emptyFolders);
  for (const path of removed) removeWithEmptyFolders(root, path, kept);
  const written = files.filter(({ after }) => after).map((file) => ({ ...file, was: statsAt(root, file.rawPath) }));
  const input = nulList(written.map(({ rawPath }) => rawPath));
  await withScratchIndex(repository, { commit: to }, (own) =>
    own.text(['checkout-index', '--force', '-z', '--stdin'], { input }),
  );
  const regular = written.filter(({ after }) => after?.mode !== '120000');
  if (particulars) await restoreLineEndings(git, regular);
  for (const { rawPath, before, after, was } of regular) {
    const [path, blob, mode] = [pathIn(root, rawPath), exact.get(rawPath), modes.get(rawPath)];
    if (blob) writeFileSync(path, await git.bytes(['cat-file', 'blob', blob]));
    // Git knows only whether a file is executable, and would make a private one readable.
    const plain = was?.isFile() && Number(was.mode) & 0o666;
    if (mode) chmodSync(path, mode);
    // With `core.fileMode` off, git does not know even that.
    else if (plain && before?.mode === after?.mode) chmodSync(path, Number(was?.mode) & 0o777);
    else if (plain) chmodSync(path, after?.mode === '100755' ? plain | ((plain & 0o444) >> 2) : plain);
  }
  return { changed: files.map(({ path }) => path), obstacles: [] };
}

function copyAside(root: string, folder: string, { path, rawPath }: ChangedFile): void {
  const copy = join(makePrivateFolder(join(folder, dirname(path))), basename(path));
  rmSync(copy, { force: true });
  if (statsAt(root, rawPath)?.isFile()) copyFileSync(pathIn(root, rawPath), copy);
}

function isSubmodule({ before, after }: ChangedFile): boolean {
  return before?.mode === '160000' || after?.mode === '160000';
}

/** Whether something that git does not see, such as an ignored file, is at the path or on the way to it. */
function isTaken(root: string, rawPath: string, removed: ReadonlySet<string>): boolean {
  const holdsFiles = (path: string): boolean =>
    statsAt(root, path)?.isDirectory()
      ? readdirSync(pathIn(root, path), 'latin1').some((name) => holdsFiles(`${path}/${name}`))
      : isFileThatStays(path);
  const isFileThatStays = (path: string): boolean => statsAt(root, path)?.isDirectory() === false && !removed.has(path);
  const folders = foldersOf(rawPath);
  // What is seen through a link that goes is not in the way.
  return !folders.some((folder) => removed.has(folder)) && (holdsFiles(rawPath) || folders.some(isFileThatStays));
}

function removeWithEmptyFolders(root: string, rawPath: string, kept: ReadonlySet<string>): void {
  rmSync(pathIn(root, rawPath), { force: true });
  for (let folder = dirname(rawPath); folder !== '.'; folder = dirname(folder)) {
    if (kept.has(`${folder}/`) || readdirSync(pathIn(root, folder)).length > 0) return;
    rmdirSync(pathIn(root, folder));
  }
}
