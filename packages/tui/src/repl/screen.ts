import { withoutWrapping } from '../text.ts';
import { LiveRows } from './live-rows.ts';
import { wrapped } from './wrapped.ts';

const FLUSH_MS = 30;
const MOST_UNFLUSHED_LINES = 2000;
// From the second column, since tmux copies a screen that is erased from its top corner into the scrollback.
const ERASE_BELOW = '\r\x1b[2K\x1b[C\x1b[J\r';
// A terminal that knows this shows no half-drawn frame.
const asOneUpdate = (text: string): string => `\x1b[?2026h${text}\x1b[?2026l`;

export interface Size {
  columns: number;
  rows: number;
}

/**
 * The terminal as a scrollback with a few live rows under it. What is final is written once, as plain lines, so that
 * it scrolls, wraps and copies as any output does, and costs nothing later. The cursor rests on the first live row.
 */
export class Screen {
  /** Without it, the live rows change only when something happens. */
  hasMotion = true;
  readonly #draw: (size: Size) => readonly string[];
  readonly #rows = new LiveRows(() => this.size.columns);
  #isOpen = false;
  #drawn = { key: '', frame: '' };
  #unflushed: string[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(draw: (size: Size) => readonly string[]) {
    this.#draw = draw;
  }

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(): void {
    this.#isOpen = true;
    process.stdout.on('resize', this.redraw);
    this.#drawn.key = '';
    this.redraw();
  }

  /** Takes the live rows away. What is printed from now on waits for `open`. */
  close(): void {
    this.#isOpen = false;
    process.stdout.off('resize', this.redraw);
    process.stdout.write(ERASE_BELOW + this.#takeUnflushed());
  }

  /** Adds to the scrollback. The text must be inert already. */
  print(...lines: readonly string[]): void {
    this.printAll(lines);
  }

  /** The same for sentences, which are broken between words. */
  say(...lines: readonly string[]): void {
    this.printAll(lines.map((line) => wrapped(line, this.size.columns)));
  }

  printAll(lines: readonly string[]): void {
    for (const line of lines) this.#unflushed.push(line);
    if (this.#unflushed.length > MOST_UNFLUSHED_LINES) this.redraw();
    else this.redrawSoon();
  }

  /** For changes that come in floods, such as an answer. */
  redrawSoon(): void {
    this.#timer ??= setTimeout(this.redraw, FLUSH_MS);
  }

  readonly redraw = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isOpen) return;
    const { columns, rows } = this.size;
    const room = Math.max(1, rows - 1);
    const lines = this.#draw({ columns, rows: room }).slice(-room);
    const key = [columns, rows, ...lines].join('\n');
    if (key === this.#drawn.key && this.#unflushed.length === 0) return;
    const frame = key === this.#drawn.key ? this.#drawn.frame : this.#rows.frameOf(lines);
    this.#drawn = { key, frame };
    const back = '\x1b[A'.repeat(frame.split('\n').length - 1);
    process.stdout.write(asOneUpdate(`${ERASE_BELOW}${this.#takeUnflushed()}${withoutWrapping(frame)}${back}\r`));
  };

  /** Scrolls everything out of sight, and keeps it in the scrollback. */
  wipe(): void {
    process.stdout.write(`${ERASE_BELOW}${'\n'.repeat(this.size.rows - 1)}\x1b[H`);
    this.#drawn.key = '';
  }

  #takeUnflushed(): string {
    const lines = this.#unflushed.splice(0);
    return lines.length > 0 ? `${lines.join('\n')}\n` : '';
  }
}
