import type { Secrets } from '@atris/store';
import type { ChangedFile } from '../change.ts';
import { listPaths } from '../paths.ts';
import { exitsOnLoad } from './early-exit.ts';
import { PROSE } from './kinds.ts';
import { freshFileFinder, linksOutside, namesWorktree } from './outside-help.ts';
import { looksSecret } from './secret-files.ts';

const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: [^|]|$)/;
const OBJECT_FILE = /\.(?:o|a|so(?:\.\d+)*|dylib|rlib|rmeta|class)$/;
const SETTINGS = /^atris\/settings\.(?:json|ya?ml)$|^(?:atris|\.claude)\/rules\//;

export interface ScreenContext {
  secrets: Secrets;
  /** When the engine started, in epoch milliseconds. */
  since: number;
  workDir: string | null;
}

export interface Objection {
  reason: string;
  isApprovable: boolean;
}

/** What speaks against landing a change, whatever its check says. What nobody can approve comes first. */
export function screenChange(files: readonly ChangedFile[], { secrets, since, workDir }: ScreenContext): Objection[] {
  const namesFreshFile = freshFileFinder(since);
  const object = (
    isApprovable: boolean,
    applies: (file: ChangedFile) => boolean,
    reason: (paths: string) => string,
  ): Objection[] => {
    const paths = files.filter(applies).map(({ path }) => path);
    return paths.length > 0 ? [{ reason: secrets.mask(reason(listPaths(paths))), isApprovable }] : [];
  };
  const canBeLoaded = ({ path, after }: ChangedFile): boolean => !PROSE.test(path) && after?.mode !== '120000';
  return [
    ...object(false, hasConflictMarker, (paths) => `The change leaves conflict markers in ${paths}.`),
    ...object(
      false,
      (file) => looksSecret(file, secrets),
      (paths) => `The change adds what looks like a secret in ${paths}.`,
    ),
    ...object(true, linksOutside, (paths) => `The change adds a link that leads outside the tree: ${paths}.`),
    ...object(
      true,
      isBuildProduct,
      (paths) => `The change adds compiled files: ${paths}. If a build left them, .gitignore should name them.`,
    ),
    ...object(
      true,
      (file) => canBeLoaded(file) && (namesWorktree(file, workDir) || namesFreshFile(file)),
      (paths) => `The change refers to files that the worker left outside the commit, in ${paths}.`,
    ),
    ...object(
      true,
      ({ path }) => SETTINGS.test(path),
      (paths) => `The change edits ${paths}, which decides how later work is checked.`,
    ),
    ...object(
      true,
      (file) => exitsOnLoad(file, workDir),
      (paths) => `The change makes ${paths} exit with status 0 on loading, which can end a test run early.`,
    ),
  ];
}

/** A compiled file in a folder of fixtures is there on purpose. */
function isBuildProduct({ path, before, after, added }: ChangedFile): boolean {
  const isProgram = after?.mode === '100755' && !/\.\w+$/.test(path.replace(/\.(?:out|test|exe)$/, ''));
  const isFixture = /(?:^|\/)_*(?:fixtures?|testdata)_*\//i.test(path);
  return !before && added === null && (isProgram || OBJECT_FILE.test(path)) && !isFixture;
}

/** A row of equals signs alone is not enough, since it underlines titles in Markdown and in docstrings. */
function hasConflictMarker({ addedLines }: ChangedFile): boolean {
  return addedLines.some((line) => CONFLICT_MARKER.test(line));
}
