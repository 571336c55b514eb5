import type { AtrisEvent } from '@atris/core';
import { duration } from './figures.ts';
import { withoutWrapping } from './live-view.ts';
import { isRich, oneLine, painter } from './text.ts';

const FRAME_MS = 100;

interface Row {
  activity: string;
  /** Set once it has ended. */
  status?: string;
}

/** A row for each slot, on stderr. Pipes get a line when a slot ends. */
export class FanBoard {
  readonly #rows = new Map<string, Row>();
  readonly #paint = painter(process.stderr);
  readonly #start = performance.now();
  readonly #said = new Set<string>();
  #frames: NodeJS.Timeout | undefined;
  #drawn = 0;

  readonly onSlots = (names: readonly string[]): void => {
    for (const name of names) this.#rows.set(name, { activity: 'starting' });
    if (isRich(process.stderr)) this.#frames = setInterval(() => this.#draw(), FRAME_MS).unref();
  };

  readonly onSlotEvent = (slot: string, event: AtrisEvent): void => {
    const row = this.#rows.get(slot) ?? { activity: '' };
    if (event.type === 'run-start') row.activity = event.receipt.kind === 'prep' ? 'waiting for its brief' : 'thinking';
    if (event.type === 'tool-end') row.activity = 'thinking';
    if (event.type === 'text') row.activity = 'answering';
    if (event.type === 'tool-start') row.activity = `${event.name} ${event.detail ?? ''}`;
    if (event.type === 'retry') row.activity = `retrying: ${event.message}`;
    if (event.type === 'notice') this.#say(this.#paint('yellow', oneLine(event.message, 2000)));
    if (event.type !== 'run-end' || event.receipt.kind === 'prep') return;
    Object.assign(row, { status: event.receipt.status, activity: `after ${duration(event.receipt.elapsedMs ?? 0)}` });
    if (!this.#frames) this.#say(`${slot}: ${row.status} ${row.activity}`);
  };

  close(): void {
    clearInterval(this.#frames);
    this.#erase();
  }

  #say(line: string): void {
    if (this.#said.has(line)) return;
    this.#said.add(line);
    this.#erase();
    process.stderr.write(`${line}\n`);
  }

  #draw(): void {
    const width = Math.max(...[...this.#rows.keys()].map(({ length }) => length));
    const seconds = `${Math.floor((performance.now() - this.#start) / 1000)} s`;
    const lines = [...this.#rows].map(([name, { status, activity }]) =>
      this.#paint(
        status === 'ok' ? 'green' : status ? 'red' : 'dim',
        `${name.padEnd(width)}  ${(status ?? seconds).padEnd(11)}  ${oneLine(activity)}`,
      ),
    );
    // Rows that have scrolled off the screen could not be redrawn.
    const room = Math.max(2, (process.stderr.rows || 24) - 1);
    const shown = lines.length > room ? [...lines.slice(0, room - 1), `and ${lines.length - room + 1} more`] : lines;
    this.#erase();
    process.stderr.write(withoutWrapping(`${shown.join('\n')}\n`));
    this.#drawn = shown.length;
  }

  #erase(): void {
    if (this.#drawn > 0) process.stderr.write(`\x1b[${this.#drawn}F\x1b[J`);
    this.#drawn = 0;
  }
}
