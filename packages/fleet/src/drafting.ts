import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Answer, type Shift, withPrep } from '@atris/dispatch';
import type { Draft } from '@atris/store';
import {
  type Conventions,
  leaseWorktree,
  listPaths,
  newLogPath,
  type ShellResult,
  type Worktree,
} from '@atris/workspace';
import { type Attempt, CANCELLED, type Ending, failed } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import type { BuildSettings } from './context.ts';
import type { Preference } from './crew.ts';
import type { Submission } from './delivery.ts';
import { reportDisturbances, workerName } from './disturbances.ts';
import { EvidenceRuns } from './evidence.ts';
import { buildAccess, runsUnrestricted } from './permissions.ts';
import { buildPrompt, type EarlierWork } from './prompt-contract.ts';
import { saveDraft, savePartialWork } from './save-work.ts';
import { headline, parseTaskSpec } from './task-spec.ts';
import { checkVerify } from './tasks.ts';
import { unproven } from './verdicts.ts';

export interface DraftOrder {
  /** The task's title as typed. The stored one has its secrets masked. */
  title: string;
  base: string;
  /** Work to go on from, which is laid over the base first. */
  earlier?: EarlierWork & { base: string; commit: string };
  prefer?: Preference;
  /** Gets each engine run. */
  runs: Answer[];
}

/** Either work to prove, or the reason why there is none. */
export type Drafted = { draft: Draft; submission: Submission } | { draft: Draft; ending: Ending };

/** Has a worker, or its backups, do the task in a worktree, and saves what they leave to a branch. */
export async function writeDraft(session: BuildSession, attempt: Attempt, order: DraftOrder): Promise<Drafted> {
  const { store, repository } = attempt.project;
  const isRevision = order.earlier?.kind === 'conflict';
  const draft: Draft = {
    base: order.base,
    isRevision,
    worktree: null,
    run: null,
    branch: null,
    commit: null,
    doubt: null,
  };
  if (session.options.signal?.aborted) return { draft, ending: CANCELLED };
  attempt.update({ drafts: [...attempt.record.drafts, draft] });
  const { worktree, release } = leaseWorktree(store, repository, 'work');
  try {
    const result = await draftIn(worktree, session, attempt, { ...order, draft });
    return 'outcome' in result ? { draft, ending: result } : { draft, submission: result };
  } finally {
    release();
  }
}

/** `--verify`, else the task's own, else that of the settings, else the project's evident test command. */
export function chooseCheck(
  attempt: Attempt,
  options: { verify?: string; settings: BuildSettings },
  evident: string | undefined,
): string | undefined {
  const { task, record, project } = attempt;
  const own = record.verify ?? task.verify ?? parseTaskSpec(task.title).check;
  const check = options.verify ?? own ?? options.settings.verify ?? evident;
  checkVerify(project, check);
  attempt.update({ verify: check ?? null });
  return check;
}

type Work = DraftOrder & { draft: Draft };

async function draftIn(
  worktree: Worktree,
  session: BuildSession,
  attempt: Attempt,
  work: Work,
): Promise<Submission | Ending> {
  const { base, draft, earlier } = work;
  const { store, secrets } = attempt.project;
  const { settings, signal } = session.options;
  const { id } = attempt.task;
  await attempt.step('preparing', `${id}: preparing a worktree from ${attempt.record.target} at ${base.slice(0, 7)}`);
  const [{ conventions, failedSetup }, checkout] = await Promise.all([
    worktree.prepare(base, {
      ...settings,
      secrets,
      signal,
      log: newLogPath(store, `${id}-setup`),
      timeoutMs: settings.setupMs,
      branch: attempt.branchName,
      onSetup: (command) => attempt.step('preparing', `Setting up: ${command}`),
    }),
    session.watch.recent(),
  ]);
  signal?.throwIfAborted();
  if (failedSetup) return setupFailure(failedSetup);
  const conflicts = earlier ? await worktree.layOver(base, earlier) : [];
  const untouchedConflicts = watchFiles(worktree.dir, conflicts);

  // Chosen before the engine starts, so that the engine has no say in it.
  const check = chooseCheck(attempt, session.options, conventions.test);
  if (!check) {
    const message = 'No check was found, so the change will be held for you to review. Name one with --verify.';
    await attempt.onEvent({ type: 'notice', message });
  }
  const evidence = check ? new EvidenceRuns(session.landing, base, check) : undefined;
  const since = Date.now();
  const { last: run, nobodyLeft } = await runWorkers(worktree, session, attempt, { ...work, check, conventions }).catch(
    async (error) => {
      if (worktree.hasUnsavedWork) await saveDraft(attempt, draft, worktree);
      throw error;
    },
  );
  const [saved, doubt] = await Promise.all([
    saveDraft(attempt, draft, worktree, { report: run.text, since }),
    reportDisturbances(session, attempt, checkout),
  ]);
  // A binary file, or one that the other side deleted, has no markers to give it away.
  const unresolved = untouchedConflicts();
  const doubts = [
    doubt,
    unresolved.length > 0 && `The worker left the conflict in ${listPaths(unresolved)} as it was.`,
  ];
  if (doubts.some(Boolean)) attempt.updateDraft(draft, { doubt: [draft.doubt, ...doubts].filter(Boolean).join(' ') });
  if (saved.recoveredFrom)
    await attempt.warn(
      `The engine's work was not in its worktree, and was recovered from ${listPaths(saved.recoveredFrom)}.`,
    );

  const { commit, branch } = draft;
  if (run.status === 'ok' && commit && branch && check)
    return {
      draft: Object.assign(draft, { commit, branch }),
      check,
      files: saved.files,
      evidence,
      since,
      workDir: worktree.dir,
    };
  evidence?.drop();
  const also = `${saved.elsewhere ? ` ${saved.elsewhere}` : ''}${nobodyLeft ? `\n${nobodyLeft}` : ''}`;
  if (run.status !== 'ok')
    return {
      ...failed(`${run.engine} did not finish (${run.status}): ${run.message}${also}`),
      interrupted: Boolean(signal?.aborted),
    };
  return commit ? unproven(attempt) : failed(`${run.engine} changed nothing.${also}`);
}

/** Each backup goes on in the same worktree when the one before it is down. */
function runWorkers(
  worktree: Worktree,
  session: BuildSession,
  attempt: Attempt,
  work: Work & { check: string | undefined; conventions: Conventions },
): Promise<Shift> {
  const { project, task, record, branchName: branch } = attempt;
  const { settings, signal, yolo } = session.options;
  const { draft, check, title } = work;
  const { dir } = worktree;
  const run = withPrep(project);

  const job: Parameters<BuildSession['crew']['work']>[0] = async (worker, before) => {
    const { engine } = worker;
    const previous = before.at(-1);
    const changed = previous && (await savePartialWork(attempt, draft, worktree, previous.engine));
    const handover: EarlierWork | undefined =
      previous && changed?.length
        ? { kind: 'handover', engine: previous.engine, status: previous.status, paths: changed }
        : undefined;
    const access = await buildAccess(project, {
      engine,
      dir,
      check,
      quickCheck: settings.quickVerify,
      everyday: work.conventions.everyday,
      unrestricted: runsUnrestricted(project, engine, yolo),
      allow: settings.allow,
      offer: session.offerEveryday,
    });
    const earlier = [work.earlier ?? [], handover ?? []].flat();
    const facts = { task, spec: parseTaskSpec(title), dir, branch, base: draft.base, check, engine, access, earlier };

    attempt.note(previous ? `Handed over to ${engine.id}.` : `Given to ${engine.id}.`);
    attempt.updateDraft(draft, { worktree: dir });
    worktree.hasUnsavedWork = true;
    const answer = await run({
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
          if (event.receipt.kind === 'build') draft.run = event.receipt.id;
          attempt.update({ runs: [...record.runs, event.receipt.id] });
        }
        return attempt.onEvent(event);
      },
    });
    draft.isFinished = answer.status === 'ok';
    work.runs.push(answer);
    return answer;
  };
  return session.crew.work(job, attempt.onEvent, work.prefer);
}

/** What it returns lists those that nothing has written or removed since. */
function watchFiles(dir: string, paths: readonly string[]): () => string[] {
  const stamp = (path: string): number | undefined => lstatSync(join(dir, path), { throwIfNoEntry: false })?.ctimeMs;
  const before = paths.map(stamp);
  return () => paths.filter((path, index) => stamp(path) === before[index]);
}

function setupFailure({ command, output, log }: ShellResult): Ending {
  const lastLines = output.trim().split('\n').slice(-10).join('\n');
  return failed(
    `The setup \`${command}\` did not succeed, so nothing was spent. Correct it, or set "setup" in atris/settings.json. From ${log}:\n${lastLines}`,
  );
}
