import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { type Action, allowedCommandPattern, type EngineRequest } from '@atris/core';

const MOST_LINKS = 40;

/** Whether a run may take an action. Files stay inside the work folder in every mode, and `.git` is never written. */
export function isAuthorized({ access, cwd }: EngineRequest, action: Action): boolean {
  if (action.kind !== 'read' && access.mode === 'read-only') return false;
  if (action.kind === 'command') {
    return access.mode !== 'edit' || new RegExp(allowedCommandPattern(access.commands)).test(action.command.trim());
  }
  try {
    const way = relative(realpathSync.native(cwd), realTarget(resolve(cwd, action.path)));
    const parts = way.toLowerCase().split('/');
    return parts[0] !== '..' && !isAbsolute(way) && (action.kind === 'read' || !parts.includes('.git'));
  } catch {
    // A loop of links, or a path that the system refuses.
    return false;
  }
}

/** Where a path leads, also if it does not exist yet or is a link to what does not. */
export function realTarget(path: string, links = 0): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isSymbolicLink()) return realpathSync.native(path);
  const parent = realTarget(dirname(path), links);
  if (!stats) return join(parent, basename(path));
  if (links === MOST_LINKS) throw new Error(`Too many links at ${path}`);
  // Not normalised: in `link/..` the system follows the link first.
  const target = readlinkSync(path);
  return realTarget(isAbsolute(target) ? target : `${parent}/${target}`, links + 1);
}
