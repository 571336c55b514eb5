import { AtrisError } from '@atris/core';
import { Pipeline, type PipelineSettings } from '@atris/pipeline';
import type { BuildRecord, Task } from '@atris/store';
import { isAncestor, tipOf } from '@atris/workspace';
import { Attempt, type Ending } from './attempt.ts';
import { draftOn } from './branch-work.ts';
import { settle } from './build-task.ts';
import { chooseCheckAt } from './choose-check.ts';
import type { Project } from './context.ts';
import { deliver, endingOfPullRequest, publish } from './delivery.ts';
import { gitProject } from './project.ts';
import type { BuildResult } from './result.ts';
import { saveStrandedWork } from './save-work.ts';
import { requireUnlanded } from './selection.ts';
import { type LandingOptions, LandingSession } from './session.ts';
import { findTask } from './task-ids.ts';
import { actorOf } from './task-verbs/actor.ts';
import { isSatisfied } from './task-verbs/dependencies.ts';
import { checkVerify } from './tasks.ts';
import { renderTodo } from './todo-view.ts';
import { unproven } from './verdicts.ts';

export interface LandOptions extends LandingOptions {
  pipeline: PipelineSettings;
  verify?: string;
  /** Lands this branch, such as another of `--best-of`, in place of the task's own. */
  branch?: string;
}

/**
 * Sends the work on a task's branch through the queue, with any commits added there since. For a person, that
 * approves what it was held for, if its bytes are still those. For a pull request, it reads the state again.
 */
export async function land(anyProject: Project, reference: string, options: LandOptions): Promise<BuildResult> {
  checkVerify(anyProject, options.verify);
  const project = await gitProject(anyProject);
  const task = await saveStrandedWork(project, findTask(project, reference));
  const { id, build: record } = task;
  const isOpenPullRequest = record?.outcome === 'draft' || record?.outcome === 'queued';
  if (!isOpenPullRequest) requireUnlanded(project, task);
  const branch = options.branch ?? record?.branch;
  const own = [record?.drafts.map((draft) => draft.branch) ?? [], record?.partial ?? []].flat();
  if (options.branch && !own.includes(options.branch))
    throw new AtrisError(
      'usage',
      `${options.branch} is no branch of ${id}; it has ${own.filter(Boolean).join(', ') || 'none'}.`,
    );
  // The branch of a pull request is often deleted once that is merged.
  const commit = branch && ((await tipOf(project.repository, branch)) ?? (isOpenPullRequest && record?.commit));
  if (!record || !branch || !commit)
    throw new AtrisError('usage', `${id} has no work on a branch; \`atris build ${id}\` makes some.`);

  const mode = isOpenPullRequest ? 'pr' : (options.land ?? (record.land === 'branch' ? 'merge' : record.land));
  const shared = new Pipeline(project, { ...options, settings: options.pipeline, mode: 'auto-edit' });
  const session = await LandingSession.open(project, record.target, { ...options, shared, land: mode });
  const approvedBy = isOpenPullRequest ? undefined : approverOf(session, task, { commit, verify: options.verify });
  const known = record.drafts.find((each) => each.branch === branch);
  const draft = await draftOn(session, known ?? { base: record.base }, { branch, commit });
  const built = known?.commit;
  if (!isOpenPullRequest && draft.base === commit && !(built && (await isAncestor(project.repository, built, commit))))
    throw new AtrisError('usage', `${branch} no longer has the work of ${id}; \`atris build ${id}\` makes it anew.`);
  draft.approvedBy ??= approvedBy;
  // A person who lands work has judged it.
  draft.isJudged ||= actorOf(project).isPerson;
  // Read before the task is claimed: if the forge does not answer, the command fails and the record stays as it is.
  const pullRequest = isOpenPullRequest ? await session.pullRequests?.read(branch, options.signal) : undefined;
  const claimed = project.tasks.claim(task.number);
  if (claimed && JSON.stringify(claimed.build) !== JSON.stringify(record)) project.tasks.release(claimed);
  if (JSON.stringify(claimed?.build) !== JSON.stringify(record))
    throw new AtrisError(
      'usage',
      `Another atris is at work on ${id}; look at it again with \`atris task show ${id}\`.`,
    );

  const isProvenForRemote =
    mode === 'pr' && record.land === 'pr' && record.evidence !== null && commit === record.commit;
  const attempt = new Attempt(project, { ...task, claimedBy: null }, record, session.listenerFor(id));
  attempt.beginTurn(shared, task.title);
  const work = async (): Promise<Ending> => {
    if (isOpenPullRequest && commit !== record.commit)
      await attempt.warn(
        `${branch} has commits that atris has neither checked nor pushed; \`git push\` adds them to the pull request.`,
      );
    if (pullRequest) return endingOfPullRequest(attempt, pullRequest);
    attempt.begin(`Sent to land on ${record.target}${approvedBy ? `, approved by ${approvedBy}` : ''}.`);
    if (isProvenForRemote) return publish(session, attempt);
    attempt.update({
      land: mode,
      checks: [],
      evidence: null,
      pullRequest: mode === 'pr' ? record.pullRequest : null,
      judgement: draft.isJudged && record.judgement?.verdict !== 'approved' ? undefined : record.judgement,
      drafts: [...record.drafts.filter((each) => each.branch !== branch), draft],
    });
    attempt.choose(draft);
    // A person has merged the branch by hand, so there is nothing left to prove.
    if (draft.base === commit) {
      attempt.update({ branch: record.target });
      return { outcome: 'merged', reason: `${branch} was already merged into ${record.target}, unchecked.` };
    }
    const check = await chooseCheckAt(attempt, options, draft.base);
    if (!check) return unproven(attempt);
    const run = project.store.runs.get(String(draft.run));
    const trail = { since: run ? Date.parse(run.startedAt) : Date.now(), workDir: run?.cwd ?? null };
    return (await deliver(session, attempt, { draft, check, ...trail })).ending;
  };
  try {
    return { tasks: [await settle(attempt, { ...options, runs: [], isOnlyTask: true }, work)] };
  } finally {
    await session.checker.close();
    renderTodo(project);
  }
}

/** Refuses what only a person may do, and a landing ahead of the tasks that the work was built on. */
function approverOf(
  session: LandingSession,
  task: Task,
  { commit, verify }: { commit: string; verify?: string },
): string | undefined {
  const { project, keepsBranches } = session;
  const record = task.build as BuildRecord;
  const { name, isPerson } = actorOf(project);
  const unmet = !keepsBranches && task.after.find((id) => !isSatisfied(findTask(project, id)));
  if (unmet) throw new AtrisError('usage', `${task.id} comes after ${unmet}, which has not landed; land that first.`);
  const needsApproval = record.needsApproval && commit === record.commit;
  if (!isPerson && (needsApproval || (verify !== undefined && record.verify !== null && verify !== record.verify)))
    throw new AtrisError(
      'usage',
      `Only a person may ${needsApproval ? 'approve' : 'change the check of'} ${task.id}; ask yours to run this command.`,
    );
  return needsApproval ? name : undefined;
}
