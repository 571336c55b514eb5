import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AtrisError } from '@atris/core';
import type { SlotPlace } from '@atris/dispatch';
import { buildAccess, runsUnrestricted } from '@atris/pipeline';
import { currentTarget } from '@atris/workspace';
import type { Project } from './context.ts';
import { inWorktree } from './loose-work.ts';
import { announceStartingPoint } from './preflight.ts';
import type { LandingOptions } from './session.ts';
import { headline } from './task-spec.ts';

/** Gives each slot of a fan a worktree and a branch of its own. Nothing is checked, and nothing lands. */
export async function slotWorktrees(
  { repository, ...rest }: Project,
  options: LandingOptions & { yolo?: boolean },
): Promise<SlotPlace> {
  if (!repository)
    throw new AtrisError(
      'usage',
      `${rest.cwd} is not in a git repository, so slots cannot have worktrees; leave out --worktree and --yolo.`,
    );
  const project = { ...rest, repository };
  const { settings, signal, yolo } = options;
  const target = await currentTarget(repository);
  await announceStartingPoint(project, target, options);

  return async (job, label, run) => {
    const { engine } = job.worker;
    const branch = `atris/fan-${label.replace(/[^\w-]+/g, '-')}`;
    const place = { base: target.commit, branch, message: headline(job.prompt), settings, signal };
    const { result, saved } = await inWorktree(project, place, async (worktree, { test, everyday }) => {
      const dir = join(worktree.dir, relative(repository.root, project.cwd));
      mkdirSync(dir, { recursive: true });
      const needs = { engine, dir, everyday, check: settings.verify ?? test, allow: settings.allow };
      const access = await buildAccess(project, { ...needs, unrestricted: runsUnrestricted(project, engine, yolo) });
      return run({ ...job, cwd: dir, env: worktree.env, access });
    });
    if (saved.elsewhere) await job.onEvent?.({ type: 'notice', message: saved.elsewhere });
    return { ...result, branch: saved.branch };
  };
}
