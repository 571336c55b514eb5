import { Box, type Instance, render, Text, useStdout } from 'ink';
import { createElement, type ReactElement, useSyncExternalStore } from 'react';
import stringWidth from 'string-width';

const FLUSH_MS = 30;
const MOST_UNFLUSHED_LINES = 2000;

export interface Size {
  columns: number;
  rows: number;
}

/**
 * The terminal as a scrollback with a few live rows under it. Ink draws only those rows. What is final is written
 * once, as plain lines, so that it scrolls, wraps and copies as any output does, and costs nothing later.
 */
export class Screen {
  readonly #draw: (size: Size) => readonly string[];
  readonly #listeners = new Set<() => void>();
  #ink: Instance | undefined;
  #writeAbove: ((text: string) => void) | undefined;
  #frame: readonly string[] = [];
  #unflushed: string[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(draw: (size: Size) => readonly string[]) {
    this.#draw = draw;
  }

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(): void {
    const subscribe = (listener: () => void): (() => void) => {
      this.#listeners.add(listener);
      return () => this.#listeners.delete(listener);
    };
    const LiveRows = (): ReactElement => {
      const frame = useSyncExternalStore(subscribe, () => this.#frame);
      this.#writeAbove = useStdout().write;
      const rows = frame.map((row, key) => createElement(Text, { key, wrap: 'truncate-end' }, row || ' '));
      return createElement(Box, { flexDirection: 'column' }, rows);
    };
    process.stdout.write(this.#takeUnflushed());
    this.#frame = this.#nextFrame();
    process.stdout.on('resize', this.#onResize);
    this.#ink = render(createElement(LiveRows), { exitOnCtrlC: false, patchConsole: false, maxFps: 120 });
  }

  /** Takes the live rows away. What is printed from now on waits for `open`. */
  close(): void {
    const ink = this.#ink;
    this.#ink = undefined;
    process.stdout.off('resize', this.#onResize);
    ink?.rerender(null);
    ink?.clear();
    ink?.unmount();
    process.stdout.write(this.#takeUnflushed());
  }

  /** Adds to the scrollback. The text must be inert already. */
  print(...lines: readonly string[]): void {
    this.printAll(lines);
  }

  printAll(lines: readonly string[]): void {
    for (const line of lines) this.#unflushed.push(line);
    if (this.#unflushed.length > MOST_UNFLUSHED_LINES) this.redraw();
    else this.redrawSoon();
  }

  /** For changes that come in floods, such as an answer. */
  redrawSoon(): void {
    this.#timer ??= setTimeout(() => this.redraw(), FLUSH_MS);
  }

  redraw(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#ink) return;
    const [before, frame] = [this.#frame, this.#nextFrame()];
    if (this.#unflushed.length > 0) this.#writeAbove?.(this.#takeUnflushed());
    if (frame.length === before.length && frame.every((row, index) => row === before[index])) return;
    this.#frame = frame;
    for (const listener of this.#listeners) listener();
  }

  /** Scrolls everything out of sight, and keeps it in the scrollback. */
  wipe(): void {
    this.#writeAbove?.(`${'\n'.repeat(this.size.rows - 1)}\x1b[H`);
  }

  /** As tall as the terminal, Ink would wipe the scrollback at each frame. */
  #nextFrame(): readonly string[] {
    const { columns, rows } = this.size;
    const room = Math.max(1, rows - 2);
    return this.#draw({ columns, rows: room }).slice(-room);
  }

  #takeUnflushed(): string {
    const lines = this.#unflushed.splice(0);
    return lines.length > 0 ? `${lines.join('\n')}\n` : '';
  }

  #width = this.size.columns;

  /** A terminal that got narrower has wrapped the live rows, and Ink erases only as many as it drew. xterm cuts them. */
  readonly #onResize = (): void => {
    const [was, { columns }] = [this.#width, this.size];
    this.#width = columns;
    const extra = this.#frame.reduce(
      (sum, row) => sum + Math.max(0, Math.ceil(Math.min(was, stringWidth(row)) / columns) - 1),
      0,
    );
    const drawn = this.#frame.length;
    if (extra > 0 && !process.env.XTERM_VERSION)
      process.stdout.write(`\r\x1b[${drawn + extra}A\x1b[J${'\n'.repeat(drawn)}`);
    this.redrawSoon();
  };
}
