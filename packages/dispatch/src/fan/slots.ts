import { AtrisError, type Effort } from '@atris/core';
import type { DispatchContext } from '../context.ts';
import { Lineup } from '../lineup.ts';
import type { Needs } from '../readiness.ts';
import type { Worker } from '../worker.ts';

const MOST_SLOTS = 64;

export interface SlotChoice {
  /** Engines by name. They win over `job`. */
  providers?: readonly string[];
  /** Every ready worker of this job. */
  job?: string;
  /** That many copies of the one provider. */
  workers?: number;
  model?: string;
  effort?: Effort;
}

export interface Slot {
  /** `claude`, or `claude@1` where there are several. */
  name: string;
  /** Which of those it is. */
  seat: number;
  worker: Worker;
}

/** Refuses every mistake before anything starts. An engine that is not installed is no mistake, and gets a slot. */
export async function planSlots(context: DispatchContext, choice: SlotChoice, needs: Needs): Promise<Slot[]> {
  const { providers, job, workers, model, effort } = choice;
  const refuse = (message: string): never => {
    throw new AtrisError('usage', message);
  };
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1 && workers <= MOST_SLOTS)) {
    refuse(`--workers takes a whole number from 1 to ${MOST_SLOTS}.`);
  }
  if (!providers?.length && job === undefined) refuse('Name the engines with -p claude,codex, or a job with --job.');

  const options = { ...needs, model, effort, usualJob: needs.writes ? 'build' : 'search' };
  const team = providers?.length
    ? await Promise.all(providers.map((engine) => new Lineup(context, { ...options, engine }).lead()))
    : await new Lineup(context, { ...options, job }).team();
  const ids = team.map(({ engine }) => engine.id);
  const repeated = providers?.length && ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) refuse(`${repeated} is named twice; for several of one engine, use -p ${repeated} --workers N.`);
  if (team.length > 1 && (workers ?? 1) > 1) refuse('--workers needs exactly one provider.');
  if (team.length > 1 && model !== undefined)
    refuse('--model needs exactly one provider; a roster can give each worker its own.');
  if (team.length > MOST_SLOTS) refuse(`A fan takes at most ${MOST_SLOTS} workers.`);

  const all = team.flatMap((worker) => Array<Worker>(workers ?? 1).fill(worker));
  return all.map((worker, index) => {
    const { id } = worker.engine;
    const isSame = ({ engine }: Worker): boolean => engine.id === id;
    const seat = all.slice(0, index + 1).filter(isSame).length;
    return { worker, seat, name: all.filter(isSame).length === 1 ? id : `${id}@${seat}` };
  });
}
