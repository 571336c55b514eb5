import { type AtrisEvent, messageOf } from '@atris/core';
import type { Atris, FleetTask } from '@atris/sdk';
import { renderFleet } from '../fleet-views.ts';
import { describeStage } from '../stage-views.ts';
import { inert, oneLine, type Paint } from '../text.ts';
import { type Editor, edit, emptyEditor, textOf } from './input/editor.ts';
import type { Key } from './input/keys.ts';
import { layOutEditor } from './input/layout.ts';
import { keyHints, nameOfKey, withPromptSign } from './key-hints.ts';
import type { Screen, Size } from './screen.ts';

const WATCHED_CHARACTERS = 8000;
const ROWS_AT_A_GLANCE = 5;

/** The fleet's tasks: a few rows at a glance, and with the keyboard, one task to watch, to write to or to cancel. */
export class FleetPanel {
  isOpen = false;
  readonly #fleet: Atris['fleet'];
  readonly #screen: Screen;
  readonly #paint: Paint;
  #tasks: FleetTask[] = [];
  #selected: string | undefined;
  #watching: { stop: AbortController; log: string } | undefined;
  #message: Editor | undefined;
  #toCancel: string | undefined;
  #isPolling = false;

  constructor(fleet: Atris['fleet'], screen: Screen, paint: Paint) {
    this.#fleet = fleet;
    this.#screen = screen;
    this.#paint = paint;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    [this.#message, this.#toCancel] = [undefined, undefined];
    this.#stopWatching();
    void this.poll(true);
  }

  /** `isBusy` is whether this REPL has work in the fleet. */
  async poll(isBusy: boolean): Promise<void> {
    if (!isBusy && !this.isOpen) this.#tasks = [];
    if (this.#isPolling || (!isBusy && !this.isOpen)) return;
    this.#isPolling = true;
    const current = await this.#fleet.list().catch(() => []);
    // A task that is being watched stays in view after it has ended.
    this.#tasks =
      this.isOpen && (current.length === 0 || this.#watching)
        ? await this.#fleet.list({ all: true }).catch(() => [])
        : current;
    this.#isPolling = false;
    this.#screen.redrawSoon();
  }

  onKey(key: Key): void {
    const name = nameOfKey(key);
    const task = this.#task;
    const doomed = this.#toCancel;
    this.#toCancel = undefined;
    if (doomed) {
      if (name === 'y') this.#report(this.#fleet.cancel(doomed), `${doomed} is cancelled.`);
    } else if (this.#message && task) this.#onMessageKey(this.#message, key, task);
    else if (name === 'escape' && this.#watching) this.#stopWatching();
    else if (name === 'escape') this.toggle();
    else if (!task) return;
    else if (name === 'return') this.#watch(task);
    else if (name === 'm') [this.#message, this.#selected] = [emptyEditor(), task.id];
    else if (name === 'c') this.#toCancel = task.id;
    else if ((name === 'up' || name === 'down') && !this.#watching)
      this.#selected = this.#tasks[this.#tasks.indexOf(task) + (name === 'up' ? -1 : 1)]?.id ?? task.id;
  }

  glance(): string[] {
    if (this.#tasks.length === 0) return [];
    const busyFirst =
      this.#tasks.length > ROWS_AT_A_GLANCE
        ? this.#tasks.toSorted((a, b) => Number(b.state === 'running') - Number(a.state === 'running'))
        : this.#tasks;
    const more = this.#tasks.length > ROWS_AT_A_GLANCE ? `${this.#tasks.length - ROWS_AT_A_GLANCE} more; ` : '';
    const rows = renderFleet(busyFirst.slice(0, ROWS_AT_A_GLANCE), this.#paint).split('\n');
    return ['', ...[...rows, this.#paint('dim', `${more}Ctrl-T opens a task`)].map((row) => `  ${row}`)];
  }

  lines({ columns, rows }: Size): string[] {
    const [paint, task] = [this.#paint, this.#task];
    if (!task)
      return [
        paint('dim', 'The fleet has no tasks. End a prompt with & to give it one.'),
        keyHints(paint, [['Esc', 'close']]),
      ];
    const room = Math.max(1, Math.min(12, rows - 6));
    const first = Math.max(0, this.#tasks.indexOf(task) - room + 1);
    const shown = this.#watching ? [task] : this.#tasks.slice(first, first + room);
    const table = renderFleet(shown, paint)
      .split('\n')
      .map((row, index) => `${shown[index - 1] === task ? paint('cyan', '▸') : ' '} ${row}`);
    const log = this.#watching
      ? inert(this.#watching.log)
          .split('\n')
          .filter((line) => line.trim())
          .slice(-room)
      : [];
    const warning = this.#toCancel && [
      `${paint('bold', `Cancel ${this.#toCancel}?`)}  ${keyHints(paint, [
        ['y', 'yes'],
        ['n', 'no'],
      ])}`,
    ];
    const keys = this.#message
      ? [
          ...withPromptSign(
            paint,
            layOutEditor(this.#message, {
              width: columns - 3,
              height: 3,
              paint,
              placeholder: `A message for the worker of ${task.id}`,
            }),
          ),
          keyHints(paint, [
            ['Enter', 'send'],
            ['Esc', 'back'],
          ]),
        ]
      : [
          keyHints(paint, [
            ...(this.#watching
              ? []
              : ([
                  ['↑↓', 'choose'],
                  ['Enter', 'watch'],
                ] as const)),
            ['m', 'message'],
            ['c', 'cancel'],
            ['Esc', this.#watching ? 'back' : 'close'],
          ]),
        ];
    return [...table, ...log.map((line) => `  ${paint('dim', '│')} ${oneLine(line, columns)}`), ...(warning || keys)];
  }

  get #task(): FleetTask | undefined {
    return this.#tasks.find(({ id }) => id === this.#selected) ?? this.#tasks[0];
  }

  #onMessageKey(editor: Editor, key: Key, { id }: FleetTask): void {
    const name = nameOfKey(key);
    this.#message = name === 'escape' || name === 'return' ? undefined : edit(editor, key);
    const to = this.#selected ?? id;
    if (name === 'return')
      this.#report(this.#fleet.send(to, textOf(editor)), `Sent to ${to}: ${oneLine(textOf(editor))}`);
  }

  #watch({ id }: FleetTask): void {
    this.#stopWatching();
    const watching = { stop: new AbortController(), log: '' };
    [this.#watching, this.#selected] = [watching, id];
    const follow = async (): Promise<void> => {
      for await (const event of this.#fleet.events(id, { follow: true, signal: watching.stop.signal })) {
        watching.log = (watching.log + logTextOf(event)).slice(-WATCHED_CHARACTERS);
        this.#screen.redrawSoon();
      }
    };
    follow().catch((error) => {
      watching.log += `\n${messageOf(error)}`;
    });
  }

  #stopWatching(): void {
    this.#watching?.stop.abort();
    this.#watching = undefined;
  }

  #report(doing: Promise<unknown>, done: string): void {
    doing.then(
      () => this.#screen.print(this.#paint('dim', done)),
      (error) => this.#screen.print(this.#paint('red', messageOf(error))),
    );
  }
}

function logTextOf(event: AtrisEvent): string {
  if (event.type === 'text') return event.text;
  if (event.type === 'tool-start') return `\n▸ ${event.name} ${oneLine(event.detail ?? '')}\n`;
  if (event.type === 'notice') return `\n${event.message}\n`;
  if (event.type === 'step') return `\n${event.label}\n`;
  return event.type === 'stage' && event.stage.elapsedMs !== null && !event.stage.skipped
    ? `\n${describeStage(event.stage, false)}\n`
    : '';
}
