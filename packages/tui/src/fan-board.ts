import type { AtrisEvent } from '@atris/core';
import { activityOf } from '@atris/sdk/progress';
import { Board } from './board.ts';
import { duration } from './figures.ts';
import { oneLine } from './text.ts';

interface Row {
  activity: string;
  /** Set once it has ended. */
  status?: string;
}

/** A row for each slot, on stderr. Pipes get a line when a slot ends. */
export class FanBoard {
  readonly #board = new Board();
  readonly #rows = new Map<string, Row>();
  readonly #start = performance.now();

  readonly onSlots = (names: readonly string[]): void => {
    for (const name of names) this.#rows.set(name, { activity: 'starting' });
    this.#board.show(() => this.#lines());
  };

  readonly onSlotEvent = (slot: string, event: AtrisEvent): void => {
    const row = this.#rows.get(slot) ?? { activity: '' };
    row.activity = activityOf(event) ?? row.activity;
    if (event.type === 'notice') this.#board.notice(event.message);
    if (event.type !== 'run-end' || event.receipt.kind === 'prep') return;
    Object.assign(row, { status: event.receipt.status, activity: `after ${duration(event.receipt.elapsedMs ?? 0)}` });
    if (!this.#board.isLive) this.#board.say(`${slot}: ${row.status} ${row.activity}`);
  };

  close(): void {
    this.#board.close();
  }

  #lines(): string[] {
    const width = Math.max(...[...this.#rows.keys()].map(({ length }) => length));
    const seconds = `${Math.floor((performance.now() - this.#start) / 1000)} s`;
    return [...this.#rows].map(([name, { status, activity }]) =>
      this.#board.paint(
        status === 'ok' ? 'green' : status ? 'red' : 'dim',
        `${name.padEnd(width)}  ${(status ?? seconds).padEnd(11)}  ${oneLine(activity)}`,
      ),
    );
  }
}
