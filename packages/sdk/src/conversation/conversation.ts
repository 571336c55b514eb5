import { type ApprovalRequest, AtrisError, isAtrisError, messageOf } from '@atris/core';
import { type DispatchContext, loadWorker, requireInstalled, withSettings } from '@atris/dispatch';
import type { BuildResult } from '@atris/fleet';
import type { BudgetQuestion, PipelineSettings, Scope, TurnResult } from '@atris/pipeline';
import type { Spending, TurnRecord } from '@atris/store';
import type { Atris, Watch } from '../atris.ts';
import { readRole } from '../settings/roles.ts';
import { CHOICES, type ConversationChoices } from './choices.ts';
import { addToInputHistory, readInputHistory } from './input-history.ts';

const READ_ONLY = 'That changes files, and the mode is readonly; /mode changes it.';

export type Approval = 'once' | 'always' | 'no';
export type ScopeAnswer = { kind: 'run' | 'cancel' } | { kind: 'edit'; prompt: string };

/** The person at the other end. */
export interface Person {
  approve(request: ApprovalRequest, withdrawn?: AbortSignal): Promise<Approval>;
  reviewScope(scope: Scope): Promise<ScopeAnswer>;
  askForBudget: BudgetQuestion;
}

export interface ConversationHost {
  atris: Atris;
  context: DispatchContext;
  root: string;
  /** Refuses choices that cannot be. */
  resolve(choices: ConversationChoices): Promise<PipelineSettings>;
}

/** Turns that know of each other, on whichever engine, under choices that last until they are changed. */
export class Conversation {
  choices: ConversationChoices;
  /** The turns that it had when it was reopened, oldest first. */
  readonly earlier: readonly TurnRecord[];
  /** Since it was opened, builds included. */
  readonly spending: Spending = { usd: null, isEstimate: false, unknownRuns: 0 };
  readonly #host: ConversationHost;
  readonly #alwaysAllowed = new Set<string>();
  #lastTurn: string | undefined;

  constructor(host: ConversationHost, choices: ConversationChoices, earlier: readonly TurnRecord[]) {
    this.#host = host;
    this.choices = choices;
    this.earlier = earlier;
    this.#lastTurn = earlier.at(-1)?.id;
  }

  get root(): string {
    return this.#host.root;
  }

  /** The choices that `choose` knows. */
  get choiceNames(): { name: string; description: string; hint: string }[] {
    return Object.entries(CHOICES).map(([name, { description, hint }]) => ({ name, description, hint }));
  }

  /** The id by which it can be reopened, once it has a turn. */
  get id(): string | undefined {
    return this.#lastTurn;
  }

  get inputHistory(): string[] {
    return readInputHistory(this.#host.context.store.preferences(this.root));
  }

  rememberInput(text: string): void {
    const { store, secrets } = this.#host.context;
    addToInputHistory(store.preferences(this.root), secrets, text);
  }

  /** Changes a choice if `text` says to what, and returns how it now stands. A wrong one changes nothing. */
  async choose(name: string, text = ''): Promise<string> {
    const choice = CHOICES[name];
    if (!choice) throw new AtrisError('usage', `There is no choice "${name}".`);
    if (text.trim()) {
      const changes = choice.read(text.trim());
      const namesEngine = changes.model && this.#engineOf(changes.model);
      const next = { ...this.choices, ...changes, ...(namesEngine && { engine: undefined }) };
      const { worker } = await this.#host.resolve(next).catch((error) => {
        throw new AtrisError('usage', messageOf(error).replace(new RegExp(`^--${name}\\b`), `/${name}`));
      });
      if (worker.engine) requireInstalled(withSettings(await loadWorker(this.#host.context, worker.engine), worker));
      this.choices = next;
    }
    return choice.show(this.choices);
  }

  /** Takes a turn. `undefined` when the person cancelled it at the review of its scope. */
  async say(
    prompt: string,
    person: Person,
    watch: Watch & { command?: string } = {},
    reviewed?: Scope,
  ): Promise<TurnResult | undefined> {
    let review: { scope: Scope; answer: ScopeAnswer } | undefined;
    const confirmScope = async (scope: Scope): Promise<boolean> => {
      // An edited prompt is shown again only if it now goes to another worker.
      if (
        reviewed &&
        scope.engine === reviewed.engine &&
        scope.model === reviewed.model &&
        scope.tier === reviewed.tier
      )
        return true;
      review = { scope, answer: await person.reviewScope(scope) };
      return review.answer.kind === 'run';
    };
    const turn = await this.#host.atris
      .do(prompt, {
        ...this.choices,
        ...watch,
        conversation: this.#lastTurn,
        confirmScope: this.choices.confirmScope ? confirmScope : undefined,
        approve: (request, withdrawn) => this.#approve(request, person, withdrawn),
        askForBudget: person.askForBudget,
      })
      .catch(unlessCancelled);
    this.#count(turn?.spending);
    if (review?.answer.kind === 'edit')
      return this.say(review.answer.prompt, person, { ...watch, command: undefined }, review.scope);
    if (review?.answer.kind === 'cancel') return undefined;
    if (turn?.runs.length) this.#lastTurn = turn.id;
    return turn;
  }

  /** Builds the prompt in a worktree, apart from the conversation, and lands it as `atris build` does. `undefined` as for `say`. */
  async sendToFleet(given: string, person: Person, watch: Watch = {}): Promise<BuildResult | undefined> {
    const { mode, confirmScope } = this.choices;
    const { askForBudget } = person;
    if (mode === 'readonly') throw new AtrisError('usage', READ_ONLY);
    const prompt = confirmScope ? await this.#reviewed(given, person, watch) : given;
    if (prompt === undefined) return undefined;
    const result = await this.#host.atris.build(
      { work: prompt },
      { ...this.choices, ...watch, askForBudget, yolo: mode === 'bypass' },
    );
    for (const { spending } of result.tasks) this.#count(spending);
    return result;
  }

  /** Refuses an atris command that would do, by its own flags, what the conversation's choices rule out. */
  requireAllowed([command = '']: readonly string[]): void {
    const { mode, coordinator } = this.choices;
    if (mode === 'readonly' && ['build', 'land'].includes(command)) throw new AtrisError('usage', READ_ONLY);
    if (coordinator === 'local' && ['build', 'land', 'ask', 'fan', 'run'].includes(command))
      throw new AtrisError(
        'usage',
        `/${command} may send the project to another machine; /coordinator remote allows that.`,
      );
  }

  /** The next turn begins a new conversation. The choices stay. */
  clear(): void {
    this.#lastTurn = undefined;
    this.#alwaysAllowed.clear();
  }

  /** Takes a turn only as far as its scope, and returns the prompt that the person lets run. */
  async #reviewed(prompt: string, person: Person, watch: Watch): Promise<string | undefined> {
    let answer = { kind: 'cancel' } as ScopeAnswer;
    const confirmScope = async (scope: Scope): Promise<false> => {
      answer = await person.reviewScope(scope);
      return false;
    };
    const turn = await this.#host.atris
      .do(prompt, { ...this.choices, ...watch, mode: 'readonly', confirmScope })
      .catch(unlessCancelled);
    this.#count(turn?.spending);
    return answer.kind === 'edit' ? answer.prompt : answer.kind === 'run' ? prompt : undefined;
  }

  #engineOf(model: string): string | undefined {
    const { catalog } = this.#host.context;
    const { engine } = this.choices;
    const role = readRole(catalog, model);
    // An engine with an open menu, once chosen, keeps a model that is also another's.
    return role?.model === model && engine && !catalog.find(engine)?.closedMenu ? undefined : role?.engine;
  }

  /** "Always" covers every edit, or that very command, for the rest of the conversation. */
  async #approve(request: ApprovalRequest, person: Person, withdrawn?: AbortSignal): Promise<boolean> {
    const { engine, actions, title } = request;
    const keys =
      actions.length > 0
        ? actions.map((action) => (action.kind === 'command' ? `run ${action.command}` : action.kind))
        : [`${engine} ${title}`];
    if (keys.every((key) => this.#alwaysAllowed.has(key))) return true;
    const answer = await person.approve(request, withdrawn);
    if (answer === 'always') for (const key of keys) this.#alwaysAllowed.add(key);
    return answer !== 'no';
  }

  #count(more: Spending | undefined): void {
    const total = this.spending;
    if (typeof more?.usd === 'number') total.usd = (total.usd ?? 0) + more.usd;
    total.isEstimate ||= Boolean(more?.isEstimate);
    total.unknownRuns += more?.unknownRuns ?? 0;
  }
}

function unlessCancelled(error: unknown): undefined {
  if (isAtrisError(error) && error.code === 'cancelled') return undefined;
  throw error;
}
