import type { AtrisEvent, Stage } from '@atris/core';
import { describeStage } from './stage-views.ts';
import { TaskBoard } from './task-board.ts';
import { inert, isRich, oneLine, type Paint, painter, relativeTo, withoutWrapping } from './text.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const ERASE_LINE = '\r\x1b[2K';
// Down a row, scrolling if need be, and back to where the unfinished answer goes on.
const onNextRow = (line: string): string => `\x1bD\x1b7${line}\x1b8\x1b[A`;
const PAUSE_MS = 1000;

export interface LiveViewOptions {
  /** Whether the engine's words go to stdout as they come. */
  streamAnswer: boolean;
  /** Whether its stderr and unread output are shown too. */
  showOutput?: boolean;
  /** Whether every stage is shown, with its figures, and how each tool call ended. */
  verbose?: boolean;
  /** A recorded turn goes to stdout whole, and has no live line. */
  isReplay?: boolean;
}

/** Draws a run as it happens: the answer on stdout, and progress on stderr. */
export class LiveView {
  /** While several tasks run, they are drawn here. */
  board: TaskBoard | undefined;
  readonly #options: LiveViewOptions;
  readonly #paint: Paint = painter(process.stderr);
  readonly #start = performance.now();
  readonly #frames: NodeJS.Timeout | undefined;
  readonly #tools = new Map<string, string>();
  #isPaused = false;
  #folder = '';
  #engine = '';
  #activity = '';
  #lineIsDrawn = false;
  #midLine = false;
  #lastText = 0;
  /** Set when the view ended the answer's line itself, and so owes the answer one line break less. */
  #brokeLine = false;
  #drained: Promise<void> | undefined;

  constructor(options: LiveViewOptions) {
    this.#options = options;
    this.#frames =
      isRich(process.stderr) && !options.isReplay ? setInterval(() => this.#drawLine(), FRAME_MS).unref() : undefined;
  }

  readonly onEvent = (event: AtrisEvent): Promise<void> | undefined => {
    switch (event.type) {
      case 'text':
        return this.#options.streamAnswer ? this.#writeAnswer(inert(event.text)) : undefined;
      case 'stage':
        this.#showStage(event.stage);
        break;
      case 'plan':
        this.clear();
        this.board = new TaskBoard(event.tasks);
        break;
      case 'part':
        this.board?.onTaskEvent(event.id, event.event);
        break;
      case 'step':
        this.closeBoard();
        if (event.stage === 'ended') break;
        this.print(this.#paint('dim', oneLine(event.label)));
        this.#activity = 'working';
        break;
      case 'run-start':
        this.#engine = event.receipt.engine;
        this.#folder = event.receipt.cwd;
        this.#activity = `${this.#engine} is thinking`;
        if (event.receipt.task && event.receipt.kind === 'build')
          this.print(this.#paint('dim', `${this.#engine} is working in ${event.receipt.cwd}`));
        break;
      case 'tool-start': {
        const call = `${event.name} ${relativeTo(this.#folder, event.detail ?? '')}`;
        if (this.#options.verbose) this.#tools.set(event.id, call);
        this.#showActivity(`${this.#engine}: ${call}`);
        break;
      }
      case 'tool-end':
        if (this.#tools.has(event.id))
          this.print(
            this.#paint('dim', `  ${event.ok ? 'ok' : 'failed'}: ${oneLine(String(this.#tools.get(event.id)))}`),
          );
        this.#tools.delete(event.id);
        this.#activity = `${this.#engine} is thinking`;
        break;
      case 'retry':
        this.#showActivity(`${this.#engine} is retrying: ${event.message}`);
        break;
      case 'notice':
        if (this.board) this.board.notice(event.message);
        else this.print(this.#paint('yellow', oneLine(event.message, 2000)));
        break;
      case 'output':
        if (this.#options.showOutput) this.print(this.#paint('dim', event.text.trimEnd()));
        break;
      case 'run-end':
        this.clear();
        break;
    }
    return undefined;
  };

  /** Writes a line that stays, to stderr. */
  print(line: string): void {
    this.#eraseLine();
    // A file or a pipe gets the answer exactly as it was written.
    const { isReplay } = this.#options;
    if (process.stdout.isTTY || isReplay) this.#breakLine();
    (isReplay ? process.stdout : process.stderr).write(`${line}\n`);
  }

  /** Leaves the cursor at the start of an empty line until the next event. */
  clear(): void {
    this.#activity = '';
    this.#eraseLine();
    this.#breakLine();
  }

  /** Leaves the terminal to a question. */
  async whilePaused<Result>(ask: () => Promise<Result>): Promise<Result> {
    this.clear();
    this.board?.close();
    this.#isPaused = true;
    try {
      return await ask();
    } finally {
      this.#isPaused = false;
      this.board?.resume();
    }
  }

  closeBoard(): void {
    this.board?.close();
    this.board = undefined;
  }

  close(): void {
    clearInterval(this.#frames);
    this.closeBoard();
    this.clear();
  }

  /** Unasked, only what decides something is shown: the plan, the worker, and each verdict. */
  #showStage(stage: Stage): void {
    const { verbose = false, isReplay } = this.#options;
    const { name, part, skipped, elapsedMs } = stage;
    if (part && !isReplay) return;
    this.closeBoard();
    if (elapsedMs === null) {
      this.#activity = name;
      if (name === 'revise') this.print(this.#paint('dim', `revise   back to ${stage.engine}`));
    } else if (verbose || (!skipped && (name === 'plan' || name === 'route' || name === 'judge'))) {
      this.print(this.#paint('dim', describeStage(stage, verbose)));
    }
  }

  #showActivity(activity: string): void {
    if (process.stdout.isTTY) this.#breakLine();
    if (this.#frames) this.#activity = oneLine(activity);
    else this.print(oneLine(activity));
  }

  #writeAnswer(words: string): Promise<void> | undefined {
    const text = this.#brokeLine ? words.replace(/^\n/, '') : words;
    this.#brokeLine &&= words === '';
    if (!text) return undefined;
    this.#eraseLine();
    this.#midLine = !text.endsWith('\n');
    this.#lastText = performance.now();
    if (process.stdout.write(text) || process.stdout.destroyed) return undefined;
    // The callback of an empty write comes after all earlier ones, also when the reader has gone.
    this.#drained ??= new Promise((resolve) => {
      process.stdout.write('', () => {
        this.#drained = undefined;
        resolve();
      });
    });
    return this.#drained;
  }

  #breakLine(): void {
    if (!this.#midLine) return;
    this.#eraseLine();
    process.stdout.write('\n');
    this.#midLine = false;
    this.#brokeLine = true;
  }

  #drawLine(): void {
    const now = performance.now();
    const answerIsPaused = process.stdout.isTTY && now - this.#lastText > PAUSE_MS;
    if (!this.#activity || this.#isPaused || this.board || (this.#midLine && !answerIsPaused)) return;
    const elapsed = now - this.#start;
    const frame = SPINNER[Math.floor(elapsed / FRAME_MS) % SPINNER.length];
    this.#writeLine(withoutWrapping(this.#paint('dim', `${frame} ${Math.floor(elapsed / 1000)} s  ${this.#activity}`)));
    this.#lineIsDrawn = true;
  }

  #eraseLine(): void {
    if (this.#lineIsDrawn) this.#writeLine('');
    this.#lineIsDrawn = false;
  }

  #writeLine(line: string): void {
    process.stderr.write(this.#midLine ? onNextRow(ERASE_LINE + line) : ERASE_LINE + line);
  }
}
