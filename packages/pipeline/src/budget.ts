import { AtrisError, type AtrisEvent, type Listener, type Price, type Receipt, type Usage } from '@atris/core';
import { type Answer, type DispatchContext, type Job, namesSameModel, type Worker } from '@atris/dispatch';
import type { Spending } from '@atris/store';

const GRACE = 1.25;
// What stands in for an unknown cost: a dear model's price for the tokens, or with no tokens a rate for the time.
const ALLOWANCE_PRICE: Price = { input: 5, cachedInput: 0.5, output: 25 };
const ALLOWANCE_USD_A_MINUTE = 0.25;

export interface BudgetSettings {
  usd: number;
  mode: 'grace' | 'prompt' | 'enforce';
  /** Whether a run of unknown cost takes an allowance from the budget, which is never reported as its cost. */
  allowsForUnknown?: boolean;
}

/** Asks whether as much may be spent again. */
export type BudgetQuestion = (facts: { spent: number; limit: number; more: number }) => Promise<boolean>;

interface Cost {
  usd: number | null;
  isEstimate: boolean;
}

/** What the runs of one command cost, over all roles, rounds and tasks, and whether more may be spent. */
export class Budget {
  readonly #context: DispatchContext;
  readonly #settings: BudgetSettings | undefined;
  readonly #ask: BudgetQuestion | undefined;
  readonly #costs = new Map<string, Cost>();
  #allowance = 0;
  #limit: number;
  #question: Promise<boolean> | undefined;
  /** The engine whose run cost an unknown amount, under `enforce`. */
  #unaccounted: string | undefined;

  constructor(context: DispatchContext, settings: BudgetSettings | undefined, ask?: BudgetQuestion) {
    this.#context = context;
    this.#settings = settings;
    this.#ask = ask;
    this.#limit = settings ? settings.usd * (settings.mode === 'grace' ? GRACE : 1) : Number.POSITIVE_INFINITY;
  }

  /** Of these runs, or of all. */
  spending(runs: readonly string[] = [...this.#costs.keys()]): Spending {
    const costs = runs.flatMap((run) => this.#costs.get(run) ?? []);
    const known = costs.flatMap(({ usd }) => usd ?? []);
    return {
      usd: known.length > 0 ? known.reduce((sum, usd) => sum + usd) : null,
      isEstimate: costs.some(({ isEstimate }) => isEstimate),
      unknownRuns: costs.length - known.length,
    };
  }

  /** What the runs of unknown cost have taken from the budget. */
  get allowanceUsd(): number {
    return this.#allowance;
  }

  /** `enforce` is a promise, which cannot be kept with an engine whose cost nobody knows. */
  refusalOf(worker: Worker): string | undefined {
    const { id, abilities, cli, acp } = worker.engine;
    if (this.#settings?.mode !== 'enforce' || abilities.reportsCost) return undefined;
    if (cli?.output === 'text' && !acp)
      return `${id} reports neither cost nor tokens, so a budget cannot be enforced; use another engine, or --budget-mode grace.`;
    return priceOf(this.#context, worker, worker.model)
      ? undefined
      : `${id} reports no cost and has no price, so a budget cannot be enforced; set "engines.${id}.price" in the machine settings.`;
  }

  /** Why nothing more may be spent, if so. In `prompt` mode it asks first. */
  async exhaustion(): Promise<string | undefined> {
    if (this.#unaccounted)
      return `${this.#unaccounted} did not report what its run cost, so the budget cannot be enforced; set "engines.${this.#unaccounted}.price" in the machine settings, or use --budget-mode grace.`;
    while (this.#settings && this.#spent >= this.#limit) {
      const { usd, mode } = this.#settings;
      this.#question ??= mode === 'prompt' && this.#ask ? this.#askForMore(this.#ask, usd) : Promise.resolve(false);
      if (await this.#question) continue;
      const { usd: known, isEstimate } = this.spending();
      const uses = [
        known !== null && `${isEstimate ? 'an estimated ' : ''}${dollars(known)} is spent`,
        this.#allowance > 0 && `${dollars(this.#allowance)} is set aside for runs of unknown cost`,
      ];
      return `The budget of ${dollars(usd)} is used up: ${uses.filter(Boolean).join(', and ')}. --budget allows more.`;
    }
    return undefined;
  }

  /** Runs a job if there is money left, and stops it before its next tool call once there is not. */
  async meter(job: Job, run: (job: Job) => Promise<Answer>): Promise<Answer> {
    const refusal = await this.exhaustion();
    if (refusal) throw new AtrisError('failed', refusal);
    const stop = new AbortController();
    let running: { id: string; price: Price | undefined } | undefined;
    const count = (event: AtrisEvent): void => {
      if (event.type === 'run-start') running = { id: event.receipt.id, price: this.#priceFor(job, event.receipt) };
      if (running && event.type === 'usage') this.#costs.set(running.id, costOf(event.usage, running.price));
      if (running && event.type === 'run-end') this.#settle(event.receipt, running.price);
    };
    const onEvent: Listener = (event) => {
      count(event);
      const shown = job.onEvent?.(event);
      if (event.type !== 'tool-start' || this.#spent < this.#limit) return shown;
      return this.exhaustion().then((reason) => (reason ? stop.abort(reason) : shown));
    };
    const signal = job.signal ? AbortSignal.any([job.signal, stop.signal]) : stop.signal;
    const answer = await run({ ...job, signal, onEvent });
    if (this.#settings && this.#costs.get(answer.id)?.usd === null && answer.status === 'ok') {
      const effect = this.#settings.allowsForUnknown ? 'counts an allowance for it' : 'does not count it';
      const message = `The cost of this run of ${answer.engine} is unknown, so the budget ${effect}.`;
      await job.onEvent?.({ type: 'notice', message });
    }
    const wasStopped = answer.status === 'cancelled' && stop.signal.aborted && !job.signal?.aborted;
    return wasStopped ? { ...answer, status: 'denied', message: stop.signal.reason } : answer;
  }

  get #spent(): number {
    return this.#settings ? (this.spending().usd ?? 0) + this.#allowance : 0;
  }

  async #askForMore(ask: BudgetQuestion, more: number): Promise<boolean> {
    if (!(await ask({ spent: this.#spent, limit: this.#limit, more }))) return false;
    this.#limit = Math.max(this.#limit, this.#spent) + more;
    this.#question = undefined;
    return true;
  }

  /** A prep is another engine's run. */
  #priceFor({ worker }: Job, { engine, model }: Receipt): Price | undefined {
    return engine === worker.engine.id
      ? priceOf(this.#context, worker, model.asked)
      : this.#context.choicesFor(engine).price;
  }

  #settle({ id, engine, status, usage, elapsedMs }: Receipt, price: Price | undefined): void {
    const cost = costOf(usage, price);
    this.#costs.set(id, cost);
    if (cost.usd === null && this.#settings?.allowsForUnknown) this.#allowance += allowanceFor(usage, elapsedMs, price);
    if (cost.usd === null && status === 'ok' && this.#settings?.mode === 'enforce') this.#unaccounted = engine;
  }
}

export function priceOf(context: DispatchContext, { engine }: Worker, model?: string | null): Price | undefined {
  const listed = engine.models?.find(({ id, price }) => price && model && namesSameModel(engine, model, id));
  return context.choicesFor(engine.id).price ?? listed?.price;
}

function costOf({ costUsd, inputTokens, cachedInputTokens, outputTokens }: Usage, price: Price | undefined): Cost {
  if (costUsd !== null || !price || inputTokens === null || outputTokens === null)
    return { usd: costUsd, isEstimate: false };
  const cached = Math.min(cachedInputTokens ?? 0, inputTokens);
  const input = (inputTokens - cached) * price.input + cached * (price.cachedInput ?? price.input);
  return { usd: (input + outputTokens * price.output) / 1e6, isEstimate: true };
}

/** A price of nothing is how a user says that an engine is free, even one that reports no tokens. */
function allowanceFor(usage: Usage, elapsedMs: number | null, price: Price | undefined): number {
  if (price?.input === 0 && price.output === 0) return 0;
  return costOf(usage, ALLOWANCE_PRICE).usd ?? ((elapsedMs ?? 0) / 60_000) * ALLOWANCE_USD_A_MINUTE;
}

function dollars(usd: number): string {
  return `$${Number(usd.toPrecision(3)) >= 0.1 ? usd.toFixed(2) : Number(usd.toPrecision(2))}`;
}
