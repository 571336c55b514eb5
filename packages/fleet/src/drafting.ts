import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer, Shift, Worker } from '@atris/dispatch';
import { authorOf, buildAccess, route, runsUnrestricted, sessionOf, standingOrders } from '@atris/pipeline';
import type { Author, Draft } from '@atris/store';
import {
  type Conventions,
  leaseWorktree,
  listPaths,
  newLogPath,
  type ShellResult,
  type Worktree,
  type WorktreeLease,
} from '@atris/workspace';
import { type Attempt, CANCELLED, type Ending, failed } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import type { BuildSettings } from './context.ts';
import type { Preference } from './crew.ts';
import type { Submission } from './delivery.ts';
import { reportDisturbances, workerName } from './disturbances.ts';
import { EvidenceRuns } from './evidence.ts';
import { buildPrompt, describeEarlier, type EarlierWork } from './prompt-contract.ts';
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
  const draft: Draft = {
    base: order.base,
    revises: earlier?.kind === 'conflict' || earlier?.kind === 'findings' ? earlier.kind : undefined,
    authors: [...authors],
    worktree: null,
    run: null,
    branch: null,
    commit: null,
    doubt: null,
  };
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

/** The same where no worktree is at hand, which is leased only if it is needed. */
export async function chooseCheckAt(
  attempt: Attempt,
  options: Parameters<typeof chooseCheck>[1],
  base: string,
): Promise<string | undefined> {
  const known = chooseCheck(attempt, options, undefined);
  if (known) return known;
  const { worktree, release } = leaseWorktree(attempt.project.store, attempt.project.repository, 'check');
  return chooseCheck(attempt, options, (await worktree.conventionsAt(base).finally(release)).test);
}

type Work = DraftOrder & { draft: Draft };

async function draftIn(
  lease: WorktreeLease,
  session: BuildSession,
  attempt: Attempt,
  work: Work,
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

/** Each backup goes on in the same worktree when the one before it is down. */
async function runWorkers(
  worktree: Worktree,
  session: BuildSession,
  attempt: Attempt,
  work: Work & { check: string | undefined; conventions: Conventions },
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
    worktree.hasUnsavedWork = true;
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
