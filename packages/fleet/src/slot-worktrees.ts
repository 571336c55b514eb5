import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AtrisError } from '@atris/core';
import type { SlotPlace } from '@atris/dispatch';
import { currentTarget, leaseWorktree, newLogPath, saveWorktree } from '@atris/workspace';
import type { Project } from './context.ts';
import { buildAccess, runsUnrestricted } from './permissions.ts';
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
  const { store, secrets } = project;
  const { settings, signal, yolo } = options;
  const target = await currentTarget(repository);
  await announceStartingPoint(project, target, options);

  return async (job, label, run) => {
    const { engine } = job.worker;
    const branch = `atris/fan-${label.replace(/[^\w-]+/g, '-')}`;
    const { worktree, release } = leaseWorktree(store, repository, 'work');
    try {
      const shell = { log: newLogPath(store, `${engine.id}-setup`), secrets, signal, timeoutMs: settings.setupMs };
      const { conventions, failedSetup } = await worktree.prepare(target.commit, {
        ...shell,
        branch,
        setup: settings.setup,
        copy: settings.copy,
      });
      if (failedSetup)
        throw new Error(`The setup \`${failedSetup.command}\` did not succeed; its output is in ${failedSetup.log}.`);
      const dir = join(worktree.dir, relative(repository.root, project.cwd));
      mkdirSync(dir, { recursive: true });
      const needs = {
        check: settings.verify ?? conventions.test,
        everyday: conventions.everyday,
        allow: settings.allow,
      };
      const access = await buildAccess(project, {
        ...needs,
        engine,
        dir,
        unrestricted: runsUnrestricted(project, engine, yolo),
      });

      worktree.hasUnsavedWork = true;
      const running = run({ ...job, cwd: dir, env: worktree.env, access });
      await running.catch(() => {});
      const message = `${secrets.mask(headline(job.prompt))}\n`;
      const saved = await saveWorktree(repository, worktree, { base: target.commit, branch, message });
      if (saved.elsewhere) await job.onEvent?.({ type: 'notice', message: saved.elsewhere });
      return { ...(await running), branch: saved.branch };
    } finally {
      release();
    }
  };
}
