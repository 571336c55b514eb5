import type { Answer, Worker } from '@atris/dispatch';
import { sessionOf } from '@atris/pipeline';
import type { Author, Draft } from '@atris/store';
import {
  leaseWorktree,
  listPaths,
  newLogPath,
  type ShellResult,
  statsAt,
  toRawPath,
  type WorktreeLease,
} from '@atris/workspace';
import { type Attempt, CANCELLED, type Ending, failed, newDraft } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import { chooseCheck, chooseCheckAt } from './choose-check.ts';
import type { Preference } from './crew.ts';
import type { Submission } from './delivery.ts';
import { reportDisturbances } from './disturbances.ts';
import { EvidenceRuns } from './evidence.ts';
import type { EarlierWork } from './prompt-contract.ts';
import { runWorkers } from './run-workers.ts';
import { saveDraft } from './save-work.ts';
import { unproven } from './verdicts.ts';

export interface DraftOrder {
  /** The task's title as typed. The stored one has its secrets masked. */
  title: string;
  base: string;
  /** Work to go on from, which is laid over the base first. */
  earlier?: EarlierWork & { base: string; commit: string };
  /** Who did that work. */
  authors?: readonly Author[];
  /** The draft that this one revises. */
  previous?: Submission;
  prefer?: Preference;
  /** Gets each engine run. */
  runs: Answer[];
}

/** Who wrote a draft. An engine ties its session to the folder, so a worktree is kept along with one. */
export interface Seat {
  worker: Worker;
  kept?: { session: string; lease: WorktreeLease };
}

/** Either work to prove, or the reason why there is none. */
export type Drafted = { draft: Draft; submission: Submission } | { draft: Draft; ending: Ending };

/** Has a worker, or its backups, do the task in a worktree, and saves what they leave to a branch. */
export async function writeDraft(session: BuildSession, attempt: Attempt, order: DraftOrder): Promise<Drafted> {
  const { store, repository } = attempt.project;
  const { earlier, previous, authors = previous?.draft.authors ?? [] } = order;
  const draft = newDraft({
    base: order.base,
    revises: earlier?.kind === 'conflict' || earlier?.kind === 'findings' ? earlier.kind : undefined,
    authors: [...authors],
  });
  if (session.liveTask(attempt.task.id).signal.aborted) return { draft, ending: CANCELLED };
  attempt.update({ drafts: [...attempt.record.drafts, draft] });
  if (session.outbox) {
    const check = await chooseCheckAt(attempt, session.options, order.base);
    return session.outbox.write(session, attempt, { ...order, draft, check });
  }
  const lease = previous?.seat?.kept?.lease ?? leaseWorktree(store, repository, 'work');
  attempt.releases.add(lease.release);
  const result = await draftIn(lease, session, attempt, { ...order, draft });
  if ('outcome' in result || !result.seat?.kept) {
    attempt.releases.delete(lease.release);
    lease.release();
  }
  return 'outcome' in result ? { draft, ending: result } : { draft, submission: result };
}

export type DraftWork = DraftOrder & { draft: Draft };

async function draftIn(
  lease: WorktreeLease,
  session: BuildSession,
  attempt: Attempt,
  work: DraftWork,
): Promise<Submission | Ending> {
  const { worktree } = lease;
  const { base, draft, earlier, previous } = work;
  const { store, secrets } = attempt.project;
  const { settings } = session.options;
  const { id } = attempt.task;
  const { signal } = session.liveTask(id);
  const start = `${attempt.record.target} at ${base.slice(0, 7)}${earlier ? ', with the work so far' : ''}`;
  await attempt.step('preparing', `${id}: preparing a worktree from ${start}`);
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
    // Its failure is met again below, once the worktree is at rest.
    attempt.prepare().catch(() => {}),
  ]);
  signal.throwIfAborted();
  if (failedSetup) return setupFailure(failedSetup);
  const conflicts = earlier ? await worktree.layOver(base, earlier) : [];
  for (const path of (earlier?.kind === 'findings' && earlier.putBack) || []) await worktree.revert(path, base);
  const untouchedConflicts = watchFiles(worktree.dir, conflicts);

  // Chosen before the engine starts, so that the engine has no say in it.
  const check = chooseCheck(attempt, session.options, conventions.test);
  if (!check) {
    const message = 'No check was found, so the change will be held for you to review. Name one with --verify.';
    await attempt.onEvent({ type: 'notice', message });
  }
  const evidence = check && !session.options.isForOthers ? new EvidenceRuns(session.landing, base, check) : undefined;
  const since = previous?.since ?? Date.now();
  const {
    last: run,
    worker,
    nobodyLeft,
  } = await runWorkers(worktree, session, attempt, { ...work, check, conventions }).catch(async (error) => {
    if (worktree.hasUnsavedWork) await saveDraft(attempt, draft, worktree);
    throw error;
  });
  const saving = saveDraft(attempt, draft, worktree, { report: run.text, since });
  const [saved, doubt] = await Promise.all([saving, reportDisturbances(session, attempt, checkout, saving)]);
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
  const kept = saved.keepsFolder ? undefined : sessionOf(worker, run);
  if (run.status === 'ok' && commit && branch && check)
    return {
      draft: Object.assign(draft, { commit, branch }),
      check,
      files: saved.files,
      evidence,
      since,
      workDir: worktree.dir,
      seat: { worker, kept: kept ? { session: kept, lease } : undefined },
    };
  evidence?.drop();
  const also = `${saved.elsewhere ? ` ${saved.elsewhere}` : ''}${nobodyLeft ? `\n${nobodyLeft}` : ''}`;
  if (run.status !== 'ok')
    return {
      ...failed(`${run.engine} did not finish (${run.status}): ${run.message}${also}`),
      interrupted: signal.aborted,
    };
  return commit ? unproven(attempt) : failed(`${run.engine} changed nothing.${also}`);
}

/** What it returns lists those that nothing has written or removed since. */
function watchFiles(dir: string, paths: readonly string[]): () => string[] {
  const stamp = (path: string): bigint | undefined => statsAt(dir, toRawPath(path))?.ctimeNs;
  const before = paths.map(stamp);
  return () => paths.filter((path, index) => stamp(path) === before[index]);
}

function setupFailure({ command, output, log }: ShellResult): Ending {
  const lastLines = output.trim().split('\n').slice(-10).join('\n');
  return failed(
    `The setup \`${command}\` did not succeed, so nothing was spent. Correct it, or set "setup" in atris/settings.json. From ${log}:\n${lastLines}`,
  );
}
