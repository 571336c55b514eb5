import { AtrisError, messageOf } from '@atris/core';
import type { CustomCommand } from '@atris/sdk';
import { plural } from '../figures.ts';
import { inert, oneLine, painter } from '../text.ts';
import { Asking } from './asking.ts';
import { Composer } from './composer.ts';
import { FleetPanel } from './fleet-panel.ts';
import type { ReplHost } from './host.ts';
import type { Key } from './input/keys.ts';
import { nameOfKey } from './key-hints.ts';
import { type Desk, Orders } from './orders.ts';
import { yesOrNo } from './person.ts';
import { FRAME_MS } from './readout.ts';
import { Screen, type Size } from './screen.ts';
import { type Order, SlashCommands } from './slash.ts';
import { Terminal } from './terminal.ts';
import { banner, firstRun, help, shortDiff, statusLine } from './texts.ts';

const FLEET_POLL_MS = 250;
const SECOND_PRESS_MS = 2000;
// `bypass` is never one key away.
const NEXT_MODE = { ask: 'auto-edit', 'auto-edit': 'readonly', readonly: 'ask', bypass: 'ask' } as const;

/** Sends each key to the part that has the keyboard, and stacks the parts' rows. */
export class Repl {
  readonly terminal: Terminal;
  readonly #host: ReplHost;
  readonly #paint = painter(process.stdout);
  readonly #screen = new Screen((size) => this.#frame(size));
  readonly #asking = new Asking();
  readonly #desk: Desk;
  readonly #composer: Composer;
  readonly #panel: FleetPanel;
  readonly #orders: Orders;
  readonly #leaving = new AbortController();
  #commands: SlashCommands;
  #showsStatus = true;
  #askedToLeaveAt = Number.NEGATIVE_INFINITY;

  constructor(host: ReplHost) {
    const [screen, paint] = [this.#screen, this.#paint];
    this.#host = host;
    this.terminal = new Terminal(screen, (key) => this.#onKey(key));
    this.#desk = {
      screen,
      paint,
      asking: this.#asking,
      lend: (borrower) => this.terminal.lend(borrower),
      obey: (order) => this.#obey(order),
      onSettled: () => void this.#refreshTypeahead(),
    };
    this.#commands = new SlashCommands(host);
    this.#composer = new Composer(paint, host.conversation.inputHistory);
    this.#composer.offer({ commands: this.#commands.list });
    this.#panel = new FleetPanel(host.atris.fleet, screen, paint);
    this.#orders = new Orders(host, this.#desk);
  }

  async run(): Promise<void> {
    const { signal } = this.#leaving;
    this.#screen.print(banner(this.#host, this.#paint));
    this.terminal.take();
    const timers = [
      setInterval(() => this.#screen.redraw(), FRAME_MS),
      setInterval(
        () => this.#panel.poll(this.#orders.buildCount > 0 || Boolean(this.#orders.view?.hasPlan)),
        FLEET_POLL_MS,
      ),
    ];
    const starting = Promise.all([this.#refreshTypeahead(), this.#welcome().catch(() => {})]);
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    if (this.#panel.isOpen) this.#panel.toggle();
    await Promise.all([this.#orders.stopAll(), starting]);
    for (const timer of timers) clearInterval(timer);
    const { id } = this.#host.conversation;
    if (id) this.#screen.print('', this.#paint('dim', `To go on: atris --resume ${id.slice(-8)}`));
    this.terminal.release();
  }

  leave(): void {
    this.#leaving.abort();
  }

  #onKey(key: Key): void {
    const name = nameOfKey(key);
    if (name === 'ctrl-c') this.#onInterrupt();
    else if (name === 'ctrl-z') this.terminal.suspend();
    else if (name === 'ctrl-l') this.#screen.wipe();
    else for (const each of this.#asking.onKey(key)) this.#onOwnKey(each);
    this.#screen.redraw();
  }

  #onOwnKey(key: Key): void {
    const name = nameOfKey(key);
    const { view, lastView } = this.#orders;
    if (name === 'ctrl-t') this.#panel.toggle();
    else if (this.#panel.isOpen) {
      this.#panel.onKey(key);
      this.#asking.noteKey(true);
    } else if (name === 'escape' && view && !this.#composer.isSuggesting) this.#orders.stopTurn();
    else if (name === 'ctrl-d' && this.#composer.isEmpty) this.#askToLeave(false);
    else if (name === 'ctrl-o') this.#screen.printAll(lastView?.tools.all ?? []);
    else if (name === 'shift-tab')
      void this.#host.conversation.choose('mode', NEXT_MODE[this.#host.conversation.choices.mode]).catch(() => {});
    else this.#type(key);
  }

  #type(key: Key): void {
    const typed = this.#composer.onKey(key);
    this.#asking.noteKey(!this.#composer.isEmpty);
    if (!typed?.trim() || this.#leaving.signal.aborted) return;
    try {
      this.#host.conversation.rememberInput(typed);
      this.#orders.submit(typed, this.#commands.read(typed));
    } catch (error) {
      this.#screen.print('', this.#paint('red', messageOf(error)));
    }
  }

  #onInterrupt(): void {
    if (this.#leaving.signal.aborted) process.exit(130);
    if (this.#orders.view && !this.#orders.isStopping) this.#orders.stopTurn();
    else if (this.#panel.isOpen) this.#panel.toggle();
    else if (!this.#composer.isEmpty) this.#composer.clear();
    else this.#askToLeave(true);
  }

  /** Leaving stops what is running, so then it takes a second press. */
  #askToLeave(alwaysTwice: boolean): void {
    const isBusy = Boolean(this.#orders.view) || this.#orders.buildCount > 0;
    if (this.#isAskedToLeave || !(alwaysTwice || isBusy)) this.leave();
    this.#askedToLeaveAt = performance.now();
  }

  get #isAskedToLeave(): boolean {
    return performance.now() - this.#askedToLeaveAt < SECOND_PRESS_MS;
  }

  async #obey({ name, text }: Order & { kind: 'own' }): Promise<void> {
    const { atris, conversation } = this.#host;
    const [screen, paint] = [this.#screen, this.#paint];
    if (name === 'help') screen.print(help(this.#commands.builtIn, paint));
    else if (name === 'config')
      for (const choice of conversation.choiceNames)
        screen.print(inert(`  ${choice.name.padEnd(14)}${await conversation.choose(choice.name)}`));
    else if (name === 'panel') this.#panel.toggle();
    else if (name === 'hud') this.#showsStatus = !this.#showsStatus;
    else if (name === 'motion') {
      if (!/^(?:on|off|)$/i.test(text)) throw new AtrisError('usage', `"${text}" is none of on, off.`);
      if (text) screen.hasMotion = text.toLowerCase() === 'on';
      screen.print(`motion: ${screen.hasMotion ? 'on' : 'off'}`);
    } else if (name === 'diff') {
      const patch = await atris.checkout.diff(text.replace(/^@/, '') || undefined);
      screen.print(patch ? shortDiff(patch, paint) : paint('dim', `Nothing is uncommitted${text && ` at ${text}`}.`));
    } else if (name === 'clear') {
      conversation.clear();
      screen.print(paint('dim', 'The next turn begins a new conversation.'));
    } else this.leave();
  }

  #frame(size: Size): string[] {
    const { view, waiting } = this.#orders;
    const paint = this.#paint;
    const question = this.#asking.lines(size);
    const input =
      question ??
      (this.#panel.isOpen
        ? this.#panel.lines(size)
        : this.#composer.lines(size, view ? '' : 'Ask, or say what to change'));
    const hasInput = !question && !this.#panel.isOpen;
    const status =
      hasInput && (this.#showsStatus || this.#isAskedToLeave) && !this.#composer.isSuggesting
        ? [statusLine(this.#host.conversation, paint, this.#hint, this.#orders.modeInForce)]
        : [];
    const queue = waiting.slice(0, 3).map(({ typed }) => paint('dim', `  next: ${oneLine(typed)}`));
    const below = [...(this.#panel.isOpen ? [] : this.#panel.glance()), ...queue, '', ...input, ...status];
    return [...(view?.lines(size.rows - below.length + 3) ?? []), ...below];
  }

  get #hint(): string {
    const { view, isStopping, buildCount } = this.#orders;
    if (this.#leaving.signal.aborted || isStopping) return 'stopping';
    if (this.#isAskedToLeave)
      return `press again to leave${buildCount > 0 ? `, and stop ${plural(buildCount, 'build')}` : ''}`;
    if (this.#asking.isWaiting) return 'a question waits for a pause in your typing';
    return view ? 'Esc stops the turn' : '/ for commands';
  }

  async #refreshTypeahead(): Promise<void> {
    const { atris } = this.#host;
    const [files, custom] = await Promise.all([
      atris.checkout.files().catch(() => []),
      atris.custom.list('commands').catch(() => undefined),
    ]);
    const commands = ((custom?.definitions ?? []) as CustomCommand[]).map(({ name, description, argumentHint }) => ({
      name,
      description,
      hint: argumentHint,
    }));
    this.#commands = new SlashCommands(this.#host, commands);
    this.#composer.offer({ files, commands: this.#commands.list });
  }

  async #welcome(): Promise<void> {
    const { atris, runCli } = this.#host;
    const unready = await atris.unreadyEngines();
    if (!unready) return;
    const offer = yesOrNo(
      this.#desk,
      firstRun(unready, this.#paint),
      'Run the demo? It needs no engine and spends nothing.',
    );
    if (await this.#asking.ask(offer, this.#leaving.signal)) await this.terminal.lend(() => runCli(['demo']));
  }
}
