import { posix } from 'node:path';
import type { ChangedFile, Edit } from '../change.ts';
import type { BaseReader } from './base-reader.ts';
import { hasInstallHook, isManifest, restoreManifest } from './manifests.ts';
import { compareInlineTests, hasInlineTests } from './rust-tests.ts';

/** What to do about one changed file. */
export interface Finding {
  file: ChangedFile;
  /** Enough on its own to run the check again. */
  isAltered: boolean;
  /** What the file becomes whenever the check is run again. Absent when it stays as the worker left it. */
  restored?: Edit['to'];
  /** What the file becomes on the base, to try the new tests there. */
  asNewTest?: Edit['to'];
  changesCode?: boolean;
}

/** Whether the file can hold both the product and what judges it. */
export function isMixed({ path, before, addedLines }: ChangedFile): boolean {
  return (
    isManifest(path) || (path.endsWith('.rs') && (before !== null || addedLines.some((line) => /test/.test(line))))
  );
}

export function restoredWhole(file: ChangedFile): Finding {
  return { file, isAltered: true, restored: file.before };
}

export async function examineManifest(
  file: ChangedFile,
  base: BaseReader,
  words: ReadonlySet<string>,
): Promise<Finding> {
  const { path, before, after } = file;
  const untouched: Finding = { file, isAltered: false, changesCode: true };
  const [name, folder] = [posix.basename(path), posix.dirname(path)];
  if (!after || after.mode === '120000') return restoredWhole(file);
  if (!before && name.startsWith('go.')) {
    // A module's own go.mod takes its folder out of the parent's `./...`.
    const paths = await base.paths();
    const hidesTests = paths.some((other) => other.endsWith('_test.go') && other.startsWith(`${folder}/`));
    return hidesTests || (name === 'go.work' && paths.includes('go.mod')) ? restoredWhole(file) : untouched;
  }
  const [old, next = ''] = await Promise.all([base.blob(before), base.blob(after)]);
  if (!before && folder !== '.' && !words.has(path) && !hasInstallHook(next)) {
    if (!(await base.paths()).some((other) => other.startsWith(`${folder}/`))) return untouched;
  }
  const text = await restoreManifest(path, next, old, words);
  if (text === next) return untouched;
  if (text === undefined || text === old || text === '') return restoredWhole(file);
  return { file, isAltered: true, restored: { mode: after.mode, text }, changesCode: true };
}

export async function examineRust(files: readonly ChangedFile[], base: BaseReader): Promise<Finding[]> {
  const texts = await Promise.all(files.map(({ before, after }) => Promise.all([base.blob(before), base.blob(after)])));
  const moduleOf = (path: string): string => path.replace(/(?:\/mod)?\.rs$/, '');
  const deleted = new Map(
    files.flatMap(({ path, after }, i) => (after ? [] : [[moduleOf(path), texts[i]?.[0] ?? '']])),
  );
  const present = new Set(files.filter(({ after }) => after).map(({ path }) => moduleOf(path)));
  const comesBack = (module: string): boolean => !present.has(module) && hasInlineTests(deleted.get(module) ?? '');
  const isGone = (name: string): boolean =>
    [...deleted.keys()].some((module) => posix.basename(module) === name && !present.has(module) && !comesBack(module));

  return files.map((file, index): Finding => {
    const { path, before, after } = file;
    const [old, next = ''] = texts[index] ?? [];
    if (!after) return comesBack(moduleOf(path)) ? restoredWhole(file) : { file, isAltered: false, changesCode: true };
    if (after.mode === '120000' && before) return restoredWhole(file);
    // A module may have moved between `name.rs` and `name/mod.rs`.
    const tests = compareInlineTests(old ?? deleted.get(moduleOf(path)) ?? '', next, isGone);
    const textOf = (text: string): Edit['to'] => ({ mode: after.mode, text });
    return {
      file,
      isAltered: tests.isAltered,
      restored: tests.isAltered || tests.changesTests ? textOf(tests.oldTestsInNewCode) : undefined,
      asNewTest: before && tests.changesTests ? textOf(tests.newTestsInOldCode) : undefined,
      changesCode: tests.changesCode,
    };
  });
}
