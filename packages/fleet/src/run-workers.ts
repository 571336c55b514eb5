import type { Shift } from '@atris/dispatch';
import { authorOf, buildAccess, route, runsUnrestricted, standingOrders } from '@atris/pipeline';
import type { Conventions, Worktree } from '@atris/workspace';
import type { Attempt } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import { workerName } from './disturbances.ts';
import type { DraftWork } from './drafting.ts';
import { buildPrompt, describeEarlier, type EarlierWork } from './prompt-contract.ts';
import { savePartialWork } from './save-work.ts';
import { headline, parseTaskSpec } from './task-spec.ts';

/** Each backup goes on in the same worktree when the one before it is down. */
export async function runWorkers(
  worktree: Worktree,
  session: BuildSession,
  attempt: Attempt,
  work: DraftWork & { check: string | undefined; conventions: Conventions },
): Promise<Shift> {
  const { project, task, record, branchName: branch } = attempt;
  const { settings, yolo, isForOthers } = session.options;
  const { signal, inbox } = session.liveTask(task.id);
  const { draft, check, title } = work;
  const { dir } = worktree;
  const { turn } = attempt;
  const { demand, briefing } = await attempt.prepare();
  const background = [standingOrders(turn), briefing.pointers(dir)];
  const authors = [...(draft.authors ?? [])];
  const { worker: first, kept } = work.previous?.seat ?? {};

  const job: Parameters<BuildSession['crew']['work']>[0] = async (picked, before) => {
    const worker = await route(turn, demand, picked);
    const { engine } = worker;
    const previous = before.at(-1);
    const changed = previous && (await savePartialWork(attempt, draft, worktree, previous.engine));
    const handover: EarlierWork | undefined =
      previous && changed?.length
        ? { kind: 'handover', engine: previous.engine, status: previous.status, paths: changed }
        : undefined;
    // A worker that went down before it changed anything wrote none of this.
    if (handover && previous) authors.push(authorOf(previous));
    const access = await buildAccess(project, {
      engine,
      dir,
      check: isForOthers ? (settings.verify ?? work.conventions.test) : check,
      quickCheck: settings.quickVerify,
      everyday: work.conventions.everyday,
      unrestricted: runsUnrestricted(project, engine, yolo),
      allow: settings.allow,
      offer: session.offerEveryday,
    });
    const earlier = [work.earlier ?? [], handover ?? []].flat();
    const facts = {
      task,
      spec: parseTaskSpec(title),
      dir,
      branch,
      base: draft.base,
      check,
      engine,
      access,
      earlier,
      background,
    };

    attempt.note(previous ? `Handed over to ${engine.id}.` : `Given to ${engine.id}.`);
    attempt.updateDraft(draft, { worktree: dir });
    worktree.markUnsaved(attempt.key);
    const answer = await inbox.execute(turn, {
      stage: draft.revises ? 'revise' : 'execute',
      session:
        kept && work.earlier && !previous ? { id: kept.session, prompt: describeEarlier(work.earlier) } : undefined,
      kind: 'build',
      title: headline(task.title, 100),
      subject: title,
      task: task.id,
      cwd: dir,
      tempDir: worktree.tempDir,
      env: { ...worktree.env, GIT_COMMITTER_NAME: workerName(attempt) },
      worker,
      prompt: buildPrompt({ ...facts, quickCheck: settings.quickVerify }),
      access,
      limits: session.limitsFor(worker),
      signal,
      onEvent(event) {
        if (event.type === 'run-start') {
          if (event.receipt.kind === 'build')
            Object.assign(draft, { run: event.receipt.id, authors: [...authors, authorOf(event.receipt)] });
          attempt.update({ runs: [...record.runs, event.receipt.id] });
        }
        return attempt.onEvent(event);
      },
      onAnswer: (each) => work.runs.push(each),
    });
    Object.assign(draft, { isFinished: answer.status === 'ok', authors: [...authors, authorOf(answer)] });
    return answer;
  };
  return session.crew.work(job, {
    onEvent: attempt.onEvent,
    signal,
    usualJob: demand.usualJob,
    prefer: work.prefer,
    first,
  });
}
