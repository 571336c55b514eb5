import { authorOf, plan } from '@atris/pipeline';
import { type Attempt, failed, newDraft } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import { chooseCheckAt } from './choose-check.ts';
import type { Drafted, DraftOrder } from './drafting.ts';
import { PlannedWork } from './planned-work.ts';
import { unproven } from './verdicts.ts';

/** Where the triage model splits the work, the joined work of its tasks, as the one draft of the build. */
export async function draftByPlan(
  session: BuildSession,
  attempt: Attempt,
  { runs }: Pick<DraftOrder, 'runs'>,
): Promise<Drafted | undefined> {
  const { turn, project, record } = attempt;
  if (!turn.pipeline.settings.triage) return undefined;
  const { briefing, demand } = await attempt.prepare();
  const tasks = await attempt.unlessCancelled(plan(turn, briefing));
  if (!tasks) return undefined;

  const { options, lineup, limitsFor, offerEveryday } = session;
  const { base } = record;
  const check = await chooseCheckAt(attempt, options, base);
  const since = Date.now();
  const { signal, inbox } = session.liveTask(attempt.task.id);
  const messages = inbox.close('was split into a plan; send it to one of the tasks that `atris fleet` lists');
  for (const { text } of messages) turn.messages.add(text);
  const order = { turn, tasks, lineup, repository: project.repository, base, check, floor: demand.floor };
  const names = { branch: attempt.branchName, message: attempt.commitMessage };
  const { work, failure, ...result } = await new PlannedWork(project, order, {
    ...options,
    ...names,
    signal,
    limitsFor,
    offerEveryday,
    attempt,
  }).run();
  if (!failure) inbox.markRead(messages);
  runs.push(...result.runs);
  const saved = { branch: work?.name ?? null, commit: work?.commit ?? null };
  const draft = newDraft({
    base,
    ...saved,
    authors: runs.map(authorOf),
    run: runs.at(-1)?.id ?? null,
    isFinished: !failure,
  });
  attempt.update({ drafts: [draft], runs: runs.map(({ id }) => id) });
  if (failure || !work)
    return {
      draft,
      ending: {
        ...failed(failure ?? 'No task of the plan changed anything.'),
        interrupted: Boolean(options.signal?.aborted),
      },
    };
  if (!check) return { draft, ending: unproven(attempt) };
  return {
    draft,
    submission: {
      draft: Object.assign(draft, { branch: work.name, commit: work.commit }),
      check,
      since,
      workDir: null,
    },
  };
}
