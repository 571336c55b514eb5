import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ApprovalRequest, Approver, Guard, RunEvent } from '@atris/core';
import { dispatch, type Job, loadExactly, stopWarmHosts } from '@atris/dispatch';
import { createSandbox, type Files, type Sandbox } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import { wire } from '../src/wiring.ts';

export const HOST_DIR = fileURLToPath(new URL('../../../apps/cli', import.meta.url));
export const EDIT: Job['access'] = { mode: 'edit', commands: [] };
export const UNRESTRICTED: Job['access'] = { mode: 'unrestricted' };

/** A project with guards, and dispatch with every first-party adapter. */
export function gateLab(guards: Guard[], files: Files, envOf: (sandbox: Sandbox) => Record<string, string>) {
  const sandbox = createSandbox();
  const repo = sandbox.repository(files);
  const { root, context } = wire({ cwd: repo.dir, env: envOf(sandbox), hostDir: HOST_DIR });
  context.guards = async () => ({ root, guards });
  onTestFinished(async () => {
    await stopWarmHosts(context.store.home);
    context.store.close();
    sandbox.dispose();
  });
  return {
    sandbox,
    repo,
    context,
    read: (path: string, folder = repo.dir) =>
      existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : null,
    async run(engine: string, job: Partial<Job>) {
      const events: RunEvent[] = [];
      const answer = await dispatch(context, {
        kind: 'build',
        worker: await loadExactly(context, engine),
        prompt: 'Do the task.',
        cwd: context.cwd,
        access: EDIT,
        limits: { totalMs: 50_000, stallMs: 50_000 },
        onEvent: (event) => void events.push(event),
        ...job,
      });
      const notices = events.flatMap((event) => (event.type === 'notice' ? event.message : []));
      return { ...answer, events, notices: notices.join('\n') };
    },
  };
}

/** Declines whatever names a file or a command with "declined" in it. */
export function person(asks: Approver['asks']): Approver & { questions: ApprovalRequest[] } {
  const questions: ApprovalRequest[] = [];
  return {
    asks,
    questions,
    async approve(request) {
      questions.push(request);
      return !JSON.stringify(request.actions).includes('declined');
    },
  };
}
