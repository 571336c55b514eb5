import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Action, Denial, Guard, GuardedTool } from '@atris/core';
import { realTarget } from '@atris/runner';
import { isWithin } from '@atris/workspace';
import { blockingGuard, describeGuard } from './match.ts';

/** A work folder, which is in the project or in a copy of it. */
export interface Place {
  projectRoot: string;
  cwd: string;
  /** The way from the root of the project, or of the copy, to `cwd`. */
  prefix: string;
}

/** `jobCwd` is in the user's checkout, as `userCwd` is, or in a worktree. `cwd` is that folder or a snapshot of it. */
export function placeOf(root: string, folders: { userCwd: string; jobCwd: string; cwd: string }): Place {
  const [projectRoot, jobCwd] = [realpathSync.native(root), realpathSync.native(folders.jobCwd)];
  const [userTop, jobTop] = [checkoutOf(realpathSync.native(folders.userCwd)), checkoutOf(jobCwd)];
  const isCopy = jobTop !== undefined && jobTop !== userTop;
  const jobRoot = isCopy ? join(jobTop, relative(checkoutOf(projectRoot) ?? projectRoot, projectRoot)) : projectRoot;
  const prefix = isCopy || isWithin(jobRoot, jobCwd) ? relative(jobRoot, jobCwd) : '';
  return { projectRoot, cwd: folders.cwd, prefix };
}

/** A path is judged both as it is spelt and by where its links lead. */
export function guardAgainst(guards: readonly Guard[], place: Place, action: Action): Denial | undefined {
  const acts = action.kind === 'command' ? [{ tool: 'bash' as const, subject: action.command }] : actsOn(place, action);
  const guard = acts.map((act) => blockingGuard(guards, act)).find(Boolean);
  return guard && { by: 'guard', rule: guard.rule, reason: `Blocked: ${describeGuard(guard)}.` };
}

function actsOn(place: Place, action: Extract<Action, { path: string }>): { tool: GuardedTool; subject: string }[] {
  const spelt = resolve(place.cwd, action.path);
  const realCwd = realpathSync.native(place.cwd);
  const subjects = [join(place.prefix, relative(place.cwd, spelt))];
  // In `link/..` the system follows the link first, while most programs shorten the path.
  for (const path of new Set([spelt, action.path.startsWith('/') ? action.path : `${place.cwd}/${action.path}`])) {
    const real = targetOf(path);
    const isInOriginal = !isWithin(realCwd, real) && isWithin(place.projectRoot, real);
    subjects.push(isInOriginal ? relative(place.projectRoot, real) : join(place.prefix, relative(realCwd, real)));
  }
  // Not every engine tells a change from a replacement, so a change to a file that exists counts as both.
  const tools: GuardedTool[] = action.kind === 'read' ? ['read'] : existsSync(spelt) ? ['edit', 'write'] : ['write'];
  return tools.flatMap((tool) => [...new Set(subjects)].map((subject) => ({ tool, subject })));
}

function targetOf(path: string): string {
  try {
    return realTarget(path);
  } catch {
    // It leads nowhere, so nothing can be read or written through it.
    return resolve(path);
  }
}

function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return folder === dirname(folder) ? undefined : checkoutOf(dirname(folder));
}
