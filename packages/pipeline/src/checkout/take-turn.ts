import { isAtrisError, messageOf } from '@atris/core';
import { type Answer, checkPrompt, nextDepth } from '@atris/dispatch';
import type { Repository } from '@atris/workspace';
import type { Pipeline } from '../pipeline.ts';
import { joinSentences } from '../prompt-parts.ts';
import { authorOf } from '../stages/execute.ts';
import { skipJudge } from '../stages/judge.ts';
import { plan } from '../stages/plan.ts';
import { prepare } from '../stages/prepare.ts';
import { mayRevise, saveLesson } from '../stages/revise.ts';
import { Turn, type TurnReport } from '../turn.ts';
import { objectionTo } from './assess.ts';
import { approvePlan, bringBack } from './bring-back.ts';
import { type Brief, Hand, type Setting } from './hand.ts';
import { Gauge } from './measure.ts';
import type { CheckoutTurnOptions } from './options.ts';
import { asOnlyWriter } from './writer.ts';

// A longer reply that ends with a question has answered first.
const LONGEST_QUESTION = 600;
const CANCELLED = 'The turn was cancelled.';

export interface TurnResult extends TurnReport {
  /** The workers' runs. Those of the other roles are named in `trail`. */
  runs: Answer[];
}

/** One prompt through the stages, in the user's checkout. Work that fails is a result; only a refusal rejects. */
export async function takeTurn(
  pipeline: Pipeline,
  prompt: string,
  options: CheckoutTurnOptions & { from: string },
): Promise<TurnResult> {
  const { context, mode, signal } = pipeline;
  checkPrompt(prompt);
  nextDepth(context.env);
  const setting: Setting = { ...options, lineup: await pipeline.lineUp(), runs: [] };
  const turn = new Turn(pipeline, { prompt, earlier: options.earlier, onEvent: options.onEvent });
  const working =
    mode === 'readonly'
      ? onlyRead(turn, setting)
      : asOnlyWriter(context, { signal, onEvent: turn.onEvent }, (repository) =>
          readAndWrite(turn, repository, setting),
        );
  const failure = await working.catch((error) => {
    if (isAtrisError(error) && error.code !== 'failed' && turn.record.trail.every(({ runs }) => runs.length === 0))
      throw error;
    return signal?.aborted || (isAtrisError(error) && error.code === 'cancelled') ? CANCELLED : messageOf(error);
  });
  const { runs } = setting;
  const wasCancelled = failure === CANCELLED || signal?.aborted || runs.at(-1)?.status === 'cancelled';
  const status = failure === undefined ? 'ok' : wasCancelled ? 'cancelled' : 'failed';
  return { ...(await turn.end(status, failure ?? null)), runs };
}

async function onlyRead(turn: Turn, setting: Setting): Promise<string | undefined> {
  const hand = new Hand(turn, { ...(await prepare(turn)), check: undefined, everyday: [] }, setting);
  await hand.confirmScope();
  const failure = await hand.work();
  if (!failure) await skipJudge(turn, 'A read-only turn has no diff.');
  return failure;
}

/** Returns why the work is not done, if it is not. */
async function readAndWrite(turn: Turn, repository: Repository, setting: Setting): Promise<string | undefined> {
  const gauge = new Gauge(turn, repository);
  const starting = gauge.start();
  const [prepared] = await Promise.allSettled([prepare(turn), starting]);
  await starting;
  try {
    if (prepared.status === 'rejected') throw prepared.reason;
    const { test, everyday } = await gauge.snapshot.conventions();
    const brief: Brief = { ...prepared.value, check: setting.verify ?? test, everyday };
    const hand = new Hand(turn, brief, setting);
    const failure = await firstGo(turn, { ...setting, repository, gauge, brief, hand });
    return await untilAccepted(turn, { ...setting, gauge, brief, hand }, failure);
  } catch (error) {
    // What was done until then can still be undone.
    if (turn.record.trail.some(({ name }) => name === 'execute')) await gauge.measure();
    else turn.record.snapshot = null;
    throw error;
  } finally {
    gauge.dispose();
  }
}

interface Workplace extends Setting {
  gauge: Gauge;
  brief: Brief;
  hand: Hand;
}

async function firstGo(turn: Turn, place: Workplace & { repository: Repository }): Promise<string | undefined> {
  const { gauge, brief, hand, workshop, lineup, repository } = place;
  const asksFirst = turn.pipeline.mode === 'ask';
  const tasks = asksFirst && !place.approve ? undefined : await plan(turn, brief.briefing);
  await hand.confirmScope();
  if (!tasks || (asksFirst && !place.confirmScope && !(await approvePlan(turn, tasks, place)))) return hand.work();
  const base = gauge.snapshot.start.id;
  const result = await workshop.runPlan({
    turn,
    tasks,
    lineup,
    repository,
    base,
    check: brief.check,
    floor: brief.demand.floor,
  });
  place.runs.push(...result.runs);
  turn.update({ text: result.text });
  const obstacle = await bringBack(turn, result, { ...place, base });
  return joinSentences([result.failure, obstacle]);
}

async function untilAccepted(
  turn: Turn,
  place: Workplace,
  firstFailure: string | undefined,
): Promise<string | undefined> {
  const { gauge, brief, hand, workshop } = place;
  let failure = firstFailure;
  let sentBack: { tree: string; reason: string; wasTrespass: boolean } | undefined;
  for (let round = 0; ; round += 1) {
    const change = await gauge.measure();
    const { files, tree, trespass, damage } = change;
    if (failure) return joinSentences([sentBack?.reason, failure, trespass?.reason, damage]);
    if (files.length === 0 && !trespass && !damage) {
      if (sentBack) return `${sentBack.reason} After the revision, nothing is changed.`;
      await skipJudge(turn, 'There is no diff.');
      const asksBack =
        brief.evaluation.kind === 'task' &&
        turn.record.text.length < LONGEST_QUESTION &&
        /\?\W*$/.test(turn.record.text);
      if (asksBack) return 'The worker replied with a question, and nothing was changed.';
      return brief.evaluation.wantsChange ? 'The request asks for a change, and nothing was changed.' : undefined;
    }
    if (tree === sentBack?.tree && !sentBack.wasTrespass && !trespass)
      return `${sentBack.reason} The revision changed nothing.`;

    const objection = await objectionTo(turn, change, {
      authors: place.runs.map(authorOf),
      check: turn.pipeline.settings.isBare ? place.askedCheck : brief.check,
      workshop,
    });
    hand.recordOutcome(!objection?.findings);
    if (!objection?.findings || !(await mayRevise(turn, round, objection.findings))) return objection?.reason;
    await saveLesson(turn, objection.findings, trespass?.paths ?? files.map(({ path }) => path));
    sentBack = { tree, reason: objection.reason, wasTrespass: Boolean(trespass) };
    failure = await hand.work(objection.findings);
  }
}
