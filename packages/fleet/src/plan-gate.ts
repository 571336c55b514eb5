import { type Answer, withPrep } from '@atris/dispatch';
import { type Attempt, type Ending, failed, held } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import { headline } from './task-spec.ts';

/** For a task whose plan a person has yet to approve. Where it has none, a worker writes one and changes nothing. */
export async function awaitPlanReview(session: BuildSession, attempt: Attempt, runs: Answer[]): Promise<Ending> {
  const { project, task, onEvent } = attempt;
  if (!task.plan?.text) {
    const { signal } = session.liveTask(task.id);
    const run = withPrep(project);
    const prompt = `Do not do the task below, and change nothing. Reply with a short plan for it that a person can approve: the files to change, the steps, how it will be checked, and the risks.\n\n## Task ${task.id}\n\n${task.title}\n`;
    const facts = {
      kind: 'ask',
      title: `Plan: ${headline(task.title)}`,
      task: task.id,
      prompt,
      cwd: project.root,
      onEvent,
    } as const;
    const { last } = await session.crew.work(
      (worker) =>
        session.landing.pipeline.budget.meter(
          {
            ...facts,
            worker,
            access: { mode: 'read-only' },
            limits: session.limitsFor(worker),
            signal,
          },
          run,
        ),
      { onEvent, signal },
    );
    runs.push(last);
    attempt.update({ runs: [last.id] });
    if (last.status !== 'ok') return failed(`${last.engine} wrote no plan (${last.status}): ${last.message}`);
    task.plan = { text: last.text, approvedBy: null };
  }
  const reason = `Its plan needs a person's review: read it with \`atris task show ${task.id}\`, run \`atris task approve ${task.id}\`, and build again.`;
  return { ...held(reason), status: 'open' };
}
