import type { AtrisEvent, Stage } from '@atris/core';
import { describeStage } from '../stage-views.ts';
import { oneLine, type Paint } from '../text.ts';
import { MarkdownStream } from './markdown.ts';
import { Readout, spinner } from './readout.ts';
import type { Screen } from './screen.ts';
import { ToolCalls } from './tool-calls.ts';

/** Draws one turn's events: what is final into the scrollback, and the rest as live rows. */
export class TurnView {
  readonly tools: ToolCalls;
  hasPlan = false;
  readonly #screen: Screen;
  readonly #paint: Paint;
  readonly #isVerbose: () => boolean;
  readonly #answer: MarkdownStream;
  readonly #readout: Readout;
  #activity = '';
  #folder = '';
  #hasSpoken = false;

  constructor(screen: Screen, paint: Paint, isVerbose: () => boolean) {
    this.#screen = screen;
    this.#paint = paint;
    this.#isVerbose = isVerbose;
    this.#answer = new MarkdownStream(paint, () => screen.size.columns);
    this.#readout = new Readout(paint);
    this.tools = new ToolCalls(paint);
  }

  readonly onEvent = (event: AtrisEvent): void => {
    switch (event.type) {
      case 'text':
        this.#hasSpoken = true;
        this.#activity = '';
        this.#screen.printAll([...this.tools.fold(this.#isVerbose()), ...this.#answer.push(event.text)]);
        break;
      case 'tool-start':
      case 'tool-end':
        this.#screen.printAll(this.#answer.end());
        this.tools.onEvent(event, this.#folder);
        break;
      case 'stage':
        this.#onStage(event.stage);
        break;
      case 'usage':
        this.#readout.onUsage(event.usage);
        break;
      case 'plan':
        this.hasPlan = true;
        this.#say('dim', ['The plan:', ...event.tasks.map(({ id, title }) => `  ${id}. ${title}`)].join('\n'));
        break;
      case 'part':
        if (event.event.type === 'notice')
          this.#say('yellow', `Task ${event.id}: ${oneLine(event.event.message, 2000)}`);
        break;
      case 'notice':
        this.#say('yellow', oneLine(event.message, 2000));
        break;
      case 'step':
        this.#activity = event.label;
        break;
      case 'retry':
        this.#activity = `Retrying: ${event.message}`;
        break;
      case 'run-start':
        this.#folder = event.receipt.cwd;
        break;
      case 'run-end':
        this.settle();
        break;
    }
    this.#screen.redrawSoon();
  };

  /** Moves all that is unfinished to the scrollback. */
  settle(): void {
    this.#screen.printAll([...this.#answer.end(), ...this.tools.fold(this.#isVerbose())]);
  }

  /** The workers of a plan speak only at its end. */
  finish(text: string): void {
    if (!this.#hasSpoken) this.onEvent({ type: 'text', text });
    this.settle();
  }

  lines(rows: number): string[] {
    const { hasMotion } = this.#screen;
    const activity = this.#activity ? [`${this.#paint('cyan', spinner(hasMotion))} ${oneLine(this.#activity)}`] : [];
    return [...this.#answer.pending(), ...this.tools.live(), '', ...this.#readout.lines(rows, hasMotion), ...activity];
  }

  #onStage(stage: Stage): void {
    const { name, elapsedMs, skipped, detail, part } = stage;
    this.#activity = '';
    this.#readout.onStage(stage);
    const decides = !skipped && name === 'judge' && detail.startsWith('rejected');
    if (elapsedMs !== null && (this.#isVerbose() || (decides && !part)))
      this.#say(decides ? 'yellow' : 'dim', `${decides ? '\n' : ''}${describeStage(stage, this.#isVerbose())}`);
    else if (elapsedMs === null && name === 'revise') this.#say('dim', `revise   back to ${stage.engine}`);
  }

  #say(style: 'dim' | 'yellow', text: string): void {
    this.settle();
    this.#screen.say(...text.split('\n').map((line) => this.#paint(style, line)));
  }
}
