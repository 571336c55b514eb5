import { messageOf } from '@atris/core';
import { renderBuild } from '../build-views.ts';
import { inert } from '../text.ts';
import { renderTurn } from '../turn-views.ts';
import type { ReplHost } from './host.ts';
import { personAt, type Seat } from './person.ts';
import type { Order } from './slash.ts';
import { echo, shortDiff } from './texts.ts';
import { TurnView } from './turn-view.ts';

const DIFF_LINES_SHOWN = 40;

export interface Desk extends Seat {
  /** Gives the terminal to another program. */
  lend(borrower: () => Promise<void>): Promise<void>;
  /** Carries out the commands that are about the REPL itself. */
  obey(order: Order & { kind: 'own' }): Promise<void> | void;
  /** Called when the checkout or the custom commands may have changed. */
  onSettled(): void;
}

/** Carries out what was typed. Turns, and whatever needs the terminal, go one at a time. */
export class Orders {
  /** The lines that wait for the turn in progress. */
  readonly waiting: { typed: string; order: Order }[] = [];
  /** Of the turn in progress. */
  view: TurnView | undefined;
  lastView: TurnView | undefined;
  /** That of the turn in progress, which a new choice does not reach. */
  modeInForce: string | undefined;
  readonly #host: ReplHost;
  readonly #desk: Desk;
  readonly #builds = new Map<AbortController, Promise<void>>();
  #turn: AbortController | undefined;
  #draining: Promise<void> | undefined;

  constructor(host: ReplHost, desk: Desk) {
    this.#host = host;
    this.#desk = desk;
  }

  get buildCount(): number {
    return this.#builds.size;
  }

  get isStopping(): boolean {
    return Boolean(this.#turn?.signal.aborted);
  }

  submit(typed: string, order: Order): void {
    const needsNoTurn =
      order.kind === 'own' ? order.name !== 'clear' : order.kind === 'fleet' || order.kind === 'choice';
    // A choice must not overtake a prompt that was typed before it.
    if (needsNoTurn && this.view && (order.kind === 'own' || this.waiting.length === 0))
      return void this.#carryOut(typed, order);
    this.waiting.push({ typed, order });
    this.#draining ??= this.#drain();
  }

  /** What was waiting was written for a turn that went on, so it is dropped. It is still in the history. */
  stopTurn(): void {
    const dropped = this.waiting.splice(0);
    if (dropped.length > 0)
      this.#desk.screen.print(this.#desk.paint('dim', 'What was waiting is not sent; Up brings it back.'));
    this.#turn?.abort();
  }

  /** Returns once all work is stopped and on record. */
  async stopAll(): Promise<void> {
    this.stopTurn();
    for (const build of this.#builds.keys()) build.abort();
    await Promise.all([this.#draining, ...this.#builds.values()]);
  }

  async #drain(): Promise<void> {
    for (let next = this.waiting.shift(); next; next = this.waiting.shift())
      await this.#carryOut(next.typed, next.order);
    this.#draining = undefined;
  }

  async #carryOut(typed: string, order: Order): Promise<void> {
    const { screen, paint, lend, obey, onSettled } = this.#desk;
    const { conversation, runCli } = this.#host;
    this.view?.settle();
    screen.print('', echo(typed, paint));
    try {
      if (order.kind === 'turn') await this.#takeTurn(order);
      else if (order.kind === 'fleet') this.#sendToFleet(order.prompt);
      else if (order.kind === 'cli') {
        conversation.requireAllowed(order.words);
        await lend(() => runCli(order.words));
      } else if (order.kind === 'own') await obey(order);
      else
        screen.print(
          inert(
            `${order.name}: ${await conversation.choose(order.name, order.text)}${this.view && order.text ? ', from the next turn' : ''}`,
          ),
        );
    } catch (error) {
      screen.say(paint('red', messageOf(error)));
    }
    if (order.kind === 'turn' || order.kind === 'cli') onSettled();
  }

  async #takeTurn({ prompt, command }: Order & { kind: 'turn' }): Promise<void> {
    const { screen, paint } = this.#desk;
    const { atris, conversation } = this.#host;
    const view = new TurnView(screen, paint, () => Boolean(conversation.choices.verbose));
    [this.view, this.lastView, this.#turn] = [view, view, new AbortController()];
    this.modeInForce = conversation.choices.mode;
    const { signal } = this.#turn;
    try {
      const turn = await conversation.say(
        prompt,
        personAt(this.#desk, signal, () => view.settle()),
        { command, signal, onEvent: view.onEvent },
      );
      view.finish(turn?.text ?? '');
      if (!turn) return screen.print(paint('dim', 'Cancelled; nothing was run.'));
      if (turn.changes.length > 0)
        screen.print('', shortDiff(await atris.turns.diff(turn), paint, DIFF_LINES_SHOWN), '');
      screen.say(renderTurn(turn, { paint, settingsPath: atris.settingsPath, undoCommand: '/undo' }));
    } finally {
      view.settle();
      [this.view, this.#turn, this.modeInForce] = [undefined, undefined, undefined];
    }
  }

  #sendToFleet(prompt: string): void {
    const { screen, paint, onSettled } = this.#desk;
    const { atris, conversation } = this.#host;
    const stop = new AbortController();
    const building = conversation.sendToFleet(prompt, personAt(this.#desk, stop.signal), {
      signal: stop.signal,
      onEvent: (event) => (event.type === 'notice' ? screen.say(paint('yellow', event.message)) : undefined),
    });
    const ending = building
      .then(
        (result) =>
          result
            ? renderBuild(result.tasks, { paint, settingsPath: atris.settingsPath })
            : paint('dim', 'Cancelled; nothing was run.'),
        (error) => paint('red', messageOf(error)),
      )
      .then((summary) => {
        this.#builds.delete(stop);
        screen.say('', summary);
        onSettled();
      });
    this.#builds.set(stop, ending);
    screen.print(paint('dim', 'For the fleet, which lands it on this branch once it is proven.'));
  }
}
