import { type Answer, type Shift, withPrep } from '@atris/dispatch';
import type { Worktree } from '@atris/workspace';
import type { Attempt } from './attempt.ts';
import type { TaskBuild } from './build-task.ts';
import { type AccessNeeds, buildAccess, runsUnrestricted } from './permissions.ts';
import { buildPrompt } from './prompt-contract.ts';
import { savePartialWork } from './save-work.ts';
import { headline, parseTaskSpec } from './task-spec.ts';

/** Has the lead work in the worktree, and each backup go on there when the one before it is down. */
export function runWorkers(
  attempt: Attempt,
  build: TaskBuild,
  worktree: Worktree,
  needs: Pick<AccessNeeds, 'check' | 'everyday'>,
  runs: Answer[],
): Promise<Shift> {
  const { project, task, record, branchName: branch } = attempt;
  const { settings, signal } = build;
  const { dir } = worktree;
  const spec = parseTaskSpec(build.title);
  const run = withPrep(project);

  return build.lineup.run(async (worker, earlier) => {
    const { engine } = worker;
    const previous = earlier.at(-1);
    const handover = previous && { ...previous, changed: await savePartialWork(attempt, worktree, previous.engine) };
    const unrestricted = runsUnrestricted(project, engine, build.yolo);
    const access = await buildAccess(project, {
      ...needs,
      engine,
      unrestricted,
      dir,
      allow: settings.allow,
      offer: build.offerEveryday,
    });

    project.tasks.note(task, previous ? `Handed over to ${engine.id}.` : `Given to ${engine.id}.`);
    attempt.update({ worktree: dir });
    worktree.hasUnsavedWork = true;
    const answer = await run({
      kind: 'build',
      title: headline(task.title, 100),
      subject: build.title,
      task: task.id,
      cwd: dir,
      env: worktree.env,
      worker,
      prompt: buildPrompt({
        taskId: task.id,
        spec,
        dir,
        branch,
        base: record.base,
        check: needs.check,
        engine,
        access,
        handover,
      }),
      access,
      limits: build.limitsFor(worker),
      signal,
      onEvent(event) {
        if (event.type === 'run-start') attempt.update({ runs: [...record.runs, event.receipt.id] });
        return build.onEvent?.(event);
      },
    });
    runs.push(answer);
    return answer;
  });
}
