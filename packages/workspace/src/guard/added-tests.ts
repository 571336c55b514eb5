import { posix } from 'node:path';
import type { ChangedFile } from '../change.ts';
import type { Reach } from './check-reach.ts';
import { CODE, type Kind, kindOf } from './kinds.ts';
import { isManifest } from './manifests.ts';
import type { Finding } from './mixed-files.ts';

export interface AddedTest {
  file: ChangedFile;
  kind: Kind;
  /** It could change the outcome of other tests. */
  meddles: boolean;
}

/** Whether the file is reason enough to run the check without it, as far as its own name and text tell. */
export function isSuspect({ kind, meddles }: AddedTest): boolean {
  return kind === 'runner' || meddles;
}

/** Decides which new tests, helpers and runner files leave the restored tree. */
export function examineAddedTests(
  added: readonly AddedTest[],
  changed: readonly ChangedFile[],
  basePaths: readonly string[],
  { words, own }: Reach,
): Finding[] {
  const oldTests = basePaths.filter((path) => ['test', 'support'].includes(kindOf(path, false)) || own.has(path));
  const hasNoTests = !oldTests.some((path) => CODE.test(path) && kindOf(path, false) !== 'source');
  // A runner's configuration also applies to a file such as check.py, when the check hands it one.
  const hasNothingToBend = hasNoTests && !oldTests.some((path) => /\.(?:py|[cm]?[jt]s)$/.test(path));
  const oldModules = new Set(oldTests.filter((path) => CODE.test(path)).map(moduleOf));
  const oldNames = new Set(oldTests.map((path) => posix.basename(path)));
  // A folder, a glob or a filter that finds no old test would find nothing at all once the new ones were gone.
  const selectors = [...words]
    .filter((word) => /^[\w*][\w*./-]{2,}$/.test(word))
    .map((word) => ({ selects: selectorOf(word), isPath: /[./]/.test(word) }))
    .filter(({ selects }) => !oldTests.some(selects));
  // A bare word may be no filter at all, and a worker can put it in a file's name, so it excuses no meddling.
  const isNamed = ({ file: { path }, kind, meddles }: AddedTest): boolean =>
    kind !== 'runner' &&
    (words.has(path) ||
      (CODE.test(path) && selectors.some(({ selects, isPath }) => (isPath || !meddles) && selects(path))));
  // Runners fail in a package that has no tests.
  const untested = [...basePaths, ...changed.map(({ path }) => path)]
    .filter((path) => isManifest(path) && path.includes('/'))
    .map((path) => `${posix.dirname(path)}/`)
    .filter((folder) => !oldTests.some((path) => path.startsWith(folder)));
  const keepsNamed = added.some(isNamed);

  return added.map((test): Finding => {
    const { file, kind } = test;
    const { path } = file;
    const kept: Finding = { file, isAltered: false };
    if (isNamed(test) || (kind === 'runner' ? hasNothingToBend : hasNoTests)) return kept;
    const shadows = kind !== 'test' && CODE.test(path) && oldModules.has(moduleOf(path));
    const answersOldTest = /\.snap(?:shot)?$/.test(path) && oldNames.has(posix.parse(path).name);
    if (!shadows && !answersOldTest && !test.meddles) {
      // The tests that stay may need their fixtures.
      const isFixture =
        kind === 'support' || (path.endsWith('conftest.py') && !/collect_ignore|skip/.test(file.addedLines.join()));
      if (keepsNamed && isFixture) return kept;
      if (untested.some((folder) => path.startsWith(folder))) return kept;
    }
    return { file, isAltered: shadows || answersOldTest || isSuspect(test), restored: null };
  });
}

function selectorOf(word: string): (path: string) => boolean {
  const parts = word.split('*').filter((part) => part !== '' && part !== '/');
  // The start of a dotted name, such as tests.test_sum.Sum.test_zero, is a Python module.
  return (path) =>
    parts.every((part) => path.includes(part)) || `${word}.`.startsWith(`${moduleOf(path).replaceAll('/', '.')}.`);
}

/** The name by which other files import this one. */
function moduleOf(path: string): string {
  return path.replace(/(?:\/(?:index|__init__|mod))?\.\w+$/, '');
}
