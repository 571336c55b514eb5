import { isRich, oneLine, type Paint, painter, withoutWrapping } from './text.ts';

const FRAME_MS = 100;

/** Lines on stderr that are redrawn in place, under the messages that stay. Pipes get only the messages. */
export class Board {
  readonly paint: Paint = painter(process.stderr);
  readonly isLive: boolean = isRich(process.stderr);
  readonly #said = new Set<string>();
  #frames: NodeJS.Timeout | undefined;
  #drawn = 0;

  /** `lines` is told how many fit. */
  show(lines: (room: number) => string[]): void {
    if (this.isLive) this.#frames = setInterval(() => this.#draw(lines), FRAME_MS).unref();
  }

  /** Each message once. */
  say(line: string): void {
    if (this.#said.has(line)) return;
    this.#said.add(line);
    this.#erase();
    process.stderr.write(`${line}\n`);
  }

  notice(message: string): void {
    this.say(this.paint('yellow', oneLine(message, 2000)));
  }

  close(): void {
    clearInterval(this.#frames);
    this.#erase();
  }

  #draw(linesFor: (room: number) => string[]): void {
    // Rows that have scrolled off the screen could not be redrawn.
    const room = Math.max(2, (process.stderr.rows || 24) - 1);
    const lines = linesFor(room);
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
