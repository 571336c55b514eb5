import { AtrisError, type Guard, type Listener } from '@atris/core';
import { Lineup, requireInstalled, type Worker } from '@atris/dispatch';
import type { PermissionMode } from '@atris/store';
import { Budget, type BudgetQuestion } from './budget.ts';
import type { PipelineSettings, TurnContext } from './context.ts';
import { Benches } from './judging/bench.ts';
import { ReviewDesk } from './judging/desk.ts';
import { lacksConsent } from './permissions.ts';

// `TodoWrite` keeps a list, `BashOutput` and `KillShell` only watch a shell, and `SlashCommand` expands a prompt.
const EDITING_TOOL = /^(?!todo).*(?:edit|write|patch)/i;
const SHELL_TOOL = /^(?!bashoutput|kill|slash).*(?:bash|shell|command)|^run/i;

export interface PipelineOptions {
  settings: PipelineSettings;
  mode: PermissionMode;
  signal?: AbortSignal;
  onEvent?: Listener;
  askForBudget?: BudgetQuestion;
  /** That of a longer run, of which this command is one step. */
  sharedBudget?: Budget;
  /** Those of another machine, for work that is done on its behalf. */
  moreGuards?: readonly Guard[];
}

/** What the turns of one command share: its settings, its budget and its judges. */
export class Pipeline {
  readonly context: TurnContext;
  readonly settings: PipelineSettings;
  readonly mode: PermissionMode;
  readonly signal: AbortSignal | undefined;
  readonly budget: Budget;
  readonly benches: Benches;
  readonly desk = new ReviewDesk();
  readonly #onEvent: Listener | undefined;
  readonly #closing = new AbortController();
  #sideWork: Promise<unknown> | undefined;

  constructor(context: TurnContext, options: PipelineOptions) {
    const { settings, mode, signal, onEvent, askForBudget, sharedBudget, moreGuards = [] } = options;
    const { agent } = settings;
    const lacks = (tool: RegExp): boolean => agent?.tools?.some((name) => tool.test(name) || name === '*') === false;
    this.mode = lacks(EDITING_TOOL) ? 'readonly' : mode;
    const shellBan =
      this.mode !== 'readonly' && lacks(SHELL_TOOL) ? [{ rule: `the agent ${agent?.name}`, command: '*' }] : [];
    this.context = withGuardsOfNow(context, [...moreGuards, ...shellBan]);
    this.settings = settings;
    this.signal = signal;
    this.#onEvent = onEvent;
    this.budget = sharedBudget ?? new Budget(context, settings.budget, askForBudget);
    this.benches = new Benches(context, settings, { signal, refusalOf: (worker) => this.budget.refusalOf(worker) });
  }

  /** The workers. Rejects, before anything is spent, if there is none or the named judge cannot run. */
  async lineUp(): Promise<Lineup> {
    const { context, mode, signal, settings } = this;
    const writes = mode !== 'readonly';
    const refusalOf = (worker: Worker): string | undefined =>
      (writes ? lacksConsent(context, worker.engine, mode === 'bypass') : undefined) ?? this.budget.refusalOf(worker);
    const options = { ...settings.worker, usualJob: 'build', writes, refusalOf, signal, onEvent: this.#onEvent };
    const lineup = new Lineup(context, options);
    const [lead, judge] = await Promise.all([
      lineup.lead(),
      writes && !settings.isBare ? this.benches.named() : undefined,
    ]);
    for (const worker of [lead, judge ?? lead]) requireInstalled(worker);
    if (judge && settings.judge?.isFlag && !lineup.handsOver && (await this.benches.isSameModel(judge, lead)))
      throw new AtrisError(
        'usage',
        "--judge-model names the worker's own model, and none grades its own work; name another.",
      );
    return lineup;
  }

  /** Starts work that may use the time in which engines are busy, unless some has been started. Its failure is no matter. */
  onTheSide(work: (signal: AbortSignal) => Promise<unknown>): void {
    this.#sideWork ??= work(this.#closing.signal).catch(() => {});
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#sideWork;
  }
}

/** The rules are read once, so that a worker cannot lift one by editing its file. */
function withGuardsOfNow(context: TurnContext, more: readonly Guard[]): TurnContext {
  const read = async (): Promise<{ root: string; guards: Guard[] }> => {
    const { root = context.root, guards = [] } = (await context.guards?.()) ?? {};
    return { root, guards: [...guards, ...more] };
  };
  let reading: ReturnType<typeof read> | undefined;
  return { ...context, guards: () => (reading ??= read()) };
}
