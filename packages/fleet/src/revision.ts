import { type Findings, mayRevise, saveLesson } from '@atris/pipeline';
import type { Draft } from '@atris/store';
import { dropBranches, treeOf } from '@atris/workspace';
import type { Attempt, Ending, SavedDraft } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import { type Delivery, deliver, type Submission } from './delivery.ts';
import { type Drafted, type DraftOrder, writeDraft } from './drafting.ts';
import { setBackBy } from './judging.ts';

/** What a worker could mend. Its work is laid over `onto` for that. */
export type Setback = { onto: string } & (
  | { kind: 'conflict'; paths: string[] }
  /** The files of `putBack` are left as `onto` has them. */
  | { kind: 'findings'; findings: Findings; putBack?: string[] }
);

type Order = Pick<DraftOrder, 'title' | 'runs'> & { chosen: { submission?: Submission } };

/** Delivers a draft. A conflict goes back to its worker once, and findings for as many rounds as are allowed. */
export async function deliverOrRevise(
  session: BuildSession,
  attempt: Attempt,
  first: Submission,
  order: Order,
): Promise<Ending> {
  const { landing } = session;
  const { record } = attempt;
  const superseded: SavedDraft[] = [];
  for (let submission = first; ; ) {
    order.chosen.submission = submission;
    const { ending, setback } =
      (await failsQuickCheck(session, attempt, submission)) ?? (await deliver(landing, attempt, submission));
    if (record.evidence) await dropDrafts(attempt, superseded);
    if (!setback || attempt.live?.isCancelled || !(await goesBack(attempt, submission, setback))) return ending;

    attempt.live?.inbox.reopen();
    const revised = await session.withWorker(attempt.task.id, () =>
      revise(session, attempt, order, submission, setback),
    );
    if ('ending' in revised) {
      const { interrupted, reason } = revised.ending;
      const verb = setback.kind === 'conflict' ? 'resolve' : 'mend';
      return interrupted
        ? revised.ending
        : { ...ending, reason: `${ending.reason} Its worker could not ${verb} that: ${reason}` };
    }
    if (setback.kind === 'findings') {
      if (isSameChange(submission, revised.submission)) {
        await dropDrafts(attempt, [revised.submission.draft]);
        return { ...ending, reason: `${ending.reason} Sent back, its worker changed nothing.` };
      }
      if (!submission.draft.keepsBranch) superseded.push(submission.draft);
    }
    submission = revised.submission;
  }
}

async function goesBack(attempt: Attempt, { draft, files = [] }: Submission, setback: Setback): Promise<boolean> {
  const { record, turn, project } = attempt;
  const rounds = record.drafts.filter(({ revises, isFinished }) => revises === setback.kind && isFinished).length;
  if (setback.kind === 'conflict') {
    if (rounds === 0) attempt.note(`It conflicts with ${record.target}, so it goes back to its worker.`);
    return rounds === 0;
  }
  if (!(await mayRevise(turn, rounds, setback.findings))) return false;
  attempt.note(`Sent back to its worker: ${setback.findings.lesson}`);
  await saveLesson(
    turn,
    setback.findings,
    files.map(({ path }) => path),
  );
  if (draft.run) project.store.runs.amend(draft.run, { outcome: 'failed' });
  return true;
}

function revise(
  session: BuildSession,
  attempt: Attempt,
  order: Order,
  previous: Submission,
  { onto, ...setback }: Setback,
): Promise<Drafted> {
  const cutOff = setback.kind === 'findings' ? cutOffRevision(attempt, previous.draft) : undefined;
  const { base, commit, authors } = cutOff ?? previous.draft;
  const run = attempt.project.store.runs.get(String(previous.draft.run));
  return writeDraft(session, attempt, {
    ...order,
    previous,
    authors,
    base: onto,
    earlier: { ...setback, base, commit },
    prefer: (team) =>
      team.find(({ engine, pick }) => engine.id === run?.engine && (pick?.model ?? null) === run.workerModel),
  });
}

/** What a worker had mended when the build was interrupted. It lacks what a person has added to `draft` since. */
function cutOffRevision({ record }: Attempt, draft: Draft): SavedDraft | undefined {
  if (draft.keepsBranch) return undefined;
  return record.drafts
    .slice(record.drafts.indexOf(draft) + 1)
    .findLast((each): each is SavedDraft => each.revises === 'findings' && !each.isFinished && !!each.commit);
}

/** A revision that fails the quick check need not take the queue's time. */
async function failsQuickCheck(
  { landing, options }: BuildSession,
  attempt: Attempt,
  { draft }: Submission,
): Promise<Delivery | undefined> {
  const { quickVerify } = options.settings;
  if (!quickVerify || !draft.revises) return undefined;
  attempt.choose(draft);
  const tree = await treeOf(attempt.project.repository, draft.commit);
  const check = await attempt.unlessCancelled(landing.checker.confirm({ id: draft.commit, tree }, quickVerify));
  return check.status === 'passed'
    ? undefined
    : setBackBy(landing, attempt, { kind: 'disproven', parent: draft.base, checks: [check], altered: [] });
}

function isSameChange(one: Submission, other: Submission): boolean {
  const bytesOf = ({ files }: Submission): string =>
    JSON.stringify(files?.map(({ rawPath, after }) => [rawPath, after]));
  return bytesOf(one) === bytesOf(other);
}

async function dropDrafts(attempt: Attempt, drafts: readonly SavedDraft[]): Promise<void> {
  await dropBranches(
    attempt.project.repository,
    drafts.map(({ branch, commit }) => ({ name: branch, commit })),
  );
  for (const draft of drafts) attempt.updateDraft(draft, { branch: null, commit: null });
}
