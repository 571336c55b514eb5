import type { ChangedFile, Edit } from '../change.ts';
import { type AddedTest, examineAddedTests, isSuspect } from './added-tests.ts';
import { BaseReader } from './base-reader.ts';
import { isAskedFor, type Reach, reachOf } from './check-reach.ts';
import { isCheckLike, kindOf, matcherOf, PROSE, toolConfiguredBy } from './kinds.ts';
import { isManifest } from './manifests.ts';
import { couldMeddle, meddlesThrough, meddlingModules } from './meddling.ts';
import { examineManifest, examineRust, type Finding, isMixed, restoredWhole } from './mixed-files.ts';
import type { Examination, Subject } from './types.ts';

/** A changed file of any kind, with the same facts as a new test. */
type Entry = AddedTest;

/** Finds what a change does to its own judges, and how to undo just that. */
export async function examineChange(subject: Subject): Promise<Examination> {
  const { repository, check, work, protect } = subject;
  const base = BaseReader.of(repository, subject.base);
  const isProtected = await matcherOf(protect);
  const kinds = subject.files.filter(changesContent).map((file) => {
    const kind = kindOf(file.path, !file.before);
    return { file, kind: kind === 'source' && isProtected(file.path) ? ('support' as const) : kind };
  });
  const modules = meddlingModules(kinds.filter(({ kind }) => kind === 'source').map(({ file }) => file));
  const entries = kinds.map(({ file, kind }): Entry => {
    const isNewTest = kind !== 'source' && kind !== 'toolchain' && !file.before;
    return { file, kind, meddles: isNewTest && (couldMeddle(file) || meddlesThrough(file, modules)) };
  });
  const isOrdinary = entries.every(isPlain);
  let reach = await reachOf(check, work, base, !isOrdinary);

  const findings: Finding[] = [];
  const [added, rust, manifests]: [AddedTest[], ChangedFile[], ChangedFile[]] = [[], [], []];
  for (const entry of entries) {
    const { file, kind } = entry;
    if (reach.inspected.has(file.path) && !isProtected(file.path))
      findings.push({ file, isAltered: false, changesCode: true });
    else if (definesCheck(entry, reach, work) || (kind !== 'source' && file.before)) findings.push(restoredWhole(file));
    else if (kind !== 'source') added.push(entry);
    else if (isMixed(file)) (isManifest(file.path) ? manifests : rust).push(file);
    else findings.push({ file, isAltered: false, changesCode: !PROSE.test(file.path) });
  }
  const mixed = await Promise.all([
    examineRust(rust, base),
    ...manifests.map((file) => examineManifest(file, base, reach.words)),
  ]);
  for (const finding of mixed.flat()) findings.push(finding);

  // Listing the base takes a process, which plain new tests do not need.
  const needsBase =
    findings.some(({ isAltered }) => isAltered) || added.some((test) => test.kind !== 'test' || isSuspect(test));
  if (added.length > 0 && needsBase) {
    if (isOrdinary) reach = await reachOf(check, work, base, true);
    for (const finding of examineAddedTests(added, subject.files, await base.paths(), reach)) findings.push(finding);
  }

  const altered = findings.filter(({ isAltered }) => isAltered).map(({ file }) => file.path);
  return {
    altered: altered.sort(),
    restore: altered.length > 0 ? editsFrom(findings, 'restored') : [],
    newTests: newTestsOf(entries, findings),
  };
}

function changesContent({ before, after }: ChangedFile): boolean {
  return before?.id !== after?.id || (before?.mode === '120000') !== (after?.mode === '120000');
}

/** Whether no script of the check has to be read to know what to do with the file. */
function isPlain({ file, kind, meddles }: Entry): boolean {
  if (kind === 'source') return !isCheckLike(file.path) && !isManifest(file.path) && !toolConfiguredBy(file.path);
  return kind === 'test' && !file.before && !meddles;
}

function definesCheck({ file: { path }, kind }: Entry, { own, words }: Reach, work: string): boolean {
  if (kind === 'toolchain') return true;
  // A check may name a test that the task is to write, but not its own script or the answer to compare with.
  if (own.has(path)) return kind !== 'test' && !(kind === 'support' && /\.(?:[cm]?[jt]sx?|py|rs)$/.test(path));
  const tool = toolConfiguredBy(path);
  // `mvnw` and `gradlew` are wrappers of their tools.
  return tool !== undefined && (words.has(tool) || words.has(`${tool}w`)) && !isAskedFor(work, path);
}

function newTestsOf(entries: readonly Entry[], findings: readonly Finding[]): Edit[] {
  if (!findings.some(({ changesCode }) => changesCode)) return [];
  const tests = entries.filter(
    ({ file, kind }) =>
      kind === 'test' || kind === 'support' || /(?:^|\/)(?:conftest\.py$|__mocks__\/)/.test(file.path),
  );
  // Deletions come along: beside its old copy, a renamed test could fail to compile, which would look like red.
  const edits = [
    ...tests.map(({ file }) => ({ rawPath: file.rawPath, to: file.after })),
    ...editsFrom(findings, 'asNewTest'),
  ];
  return edits.some(({ to }) => to) ? edits : [];
}

function editsFrom(findings: readonly Finding[], field: 'restored' | 'asNewTest'): Edit[] {
  return findings.flatMap(({ file, [field]: to }) => (to === undefined ? [] : [{ rawPath: file.rawPath, to }]));
}
