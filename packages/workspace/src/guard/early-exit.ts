import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile } from '../change.ts';
import { isCheckLike, kindOf } from './kinds.ts';

const LARGEST_SOURCE = 5_000_000;
const EXITS: readonly [RegExp, RegExp][] = [
  [/\.[cm]?[jt]sx?$/, /^(?:(?:import|const) [^;{]*; ?|[\w.]+ ?= ?\w+; ?)*process\.(?:exit|reallyExit)\( ?0? ?\)/],
  [
    /\.py$/,
    /^(?:import [\w, ]+; ?)?(?:(?:sys\.|os\._|__import__\(.\w+.\)\._?)?(?:exit|quit)\( ?0? ?\)|raise SystemExit(?:\(0?\))? *(?:#|$))/,
  ],
  [/\.go$/, /^func init\(\) ?\{ ?(?:os|syscall)\.Exit\(0\)/],
  [/\.(?:ba)?sh$/, /^exit(?: 0)? *(?:[;#]|$)/],
];
const ENTRY_POINT =
  /(?:^|\/)(?:bin|cmd|scripts?|tools|examples?)\/|(?:^|\/)(?:__main__|main|cli|run|setup|manage)\.\w+$/;
const MAYBE_ENTRY_POINT = /(?:^|\/)(?:index|app|server|start|build)\.\w+$/;
const OFFERS_CODE = /^(?:export |module\.exports|exports\.|def |class |\w+\(\) ?\{)/m;

/** A module that exits with status 0 as it loads ends the test run before any test can fail. */
export function exitsOnLoad({ path, before, after, addedLines }: ChangedFile, workDir: string | null): boolean {
  const exit = EXITS.find(([extension]) => extension.test(path))?.[1];
  if (!exit || !before || before.mode !== '100644' || !after || kindOf(path, false) !== 'source') return false;
  const statements = path.endsWith('.go')
    ? addedLines.map((line, index) => line + (addedLines[index + 1] ?? '').trim())
    : addedLines;
  if (!statements.some((line) => exit.test(line)) || ENTRY_POINT.test(path) || isCheckLike(path)) return false;
  const source = workDir ? readSource(join(workDir, path)) : undefined;
  if (source === undefined) return !MAYBE_ENTRY_POINT.test(path) && !/sh$/.test(path);
  // A shebang that came with the exit is only a disguise.
  if (source.startsWith('#!') && !addedLines[0]?.startsWith('#!')) return false;
  return !(MAYBE_ENTRY_POINT.test(path) || /sh$/.test(path)) || OFFERS_CODE.test(source);
}

function readSource(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_SOURCE ? readFileSync(path, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}
