import type { Stage, StageName, Usage } from '@atris/core';
import { dollars, duration } from '../figures.ts';
import { oneLine, type Paint } from '../text.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
export const FRAME_MS = 100;
const ORDER: readonly StageName[] = ['evaluate', 'enhance', 'plan', 'route', 'execute', 'judge', 'revise'];
const ROWS_FOR_A_TABLE = 20;

interface Pass extends Stage {
  startedAt: number;
}

/** The six stages of the turn that is going on, each with its model, time, tokens and cost. */
export class Readout {
  readonly #paint: Paint;
  readonly #passes = new Map<StageName, Pass>();
  #running: Pass | undefined;

  constructor(paint: Paint) {
    this.#paint = paint;
  }

  onStage(stage: Stage): void {
    const pass = { ...stage, startedAt: performance.now() };
    // A later round that skips a stage leaves its last result in view.
    if (stage.skipped && this.#passes.get(stage.name)?.skipped === false) return;
    this.#passes.set(stage.name, pass);
    this.#running = stage.elapsedMs === null ? pass : undefined;
  }

  onUsage(usage: Usage): void {
    if (this.#running) this.#running.usage = usage;
  }

  /** A short terminal gets two rows. */
  lines(rows: number, hasMotion: boolean): string[] {
    const names = ORDER.filter((name) => name !== 'plan' || this.#passes.has(name));
    if (rows < ROWS_FOR_A_TABLE) {
      const marks = names.map((name) => `${this.#mark(this.#passes.get(name), hasMotion)} ${name}`).join('  ');
      return [marks, `  ${this.#running ? figuresOf(this.#running, hasMotion).filter(Boolean).join('  ') : ''}`];
    }
    const cells = names.map((name) => figuresOf(this.#passes.get(name), hasMotion));
    const widths = [0, 1, 2, 3].map((column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
    return names.map((name, index) => {
      const pass = this.#passes.get(name);
      const figures = widths.flatMap((width, column) =>
        width > 0 ? (cells[index]?.[column] ?? '').padEnd(width) : [],
      );
      const row = [name.padEnd(8), ...figures, oneLine(pass?.detail ?? '')].join('  ').trimEnd();
      return `${this.#mark(pass, hasMotion)} ${pass?.elapsedMs === null ? row : this.#paint('dim', row)}`;
    });
  }

  #mark(pass: Pass | undefined, hasMotion: boolean): string {
    if (!pass || pass.skipped) return this.#paint('dim', pass ? '-' : '·');
    if (pass.elapsedMs === null) return this.#paint('cyan', spinner(hasMotion));
    const isBad = /^(?:rejected|unjudged|failed|denied|auth|quota|unavailable|stalled|timeout|cancelled)/.test(
      pass.detail,
    );
    return isBad ? this.#paint('yellow', '✗') : this.#paint('green', '✓');
  }
}

export function spinner(hasMotion: boolean): string {
  return hasMotion ? SPINNER.charAt(Math.floor(performance.now() / FRAME_MS) % SPINNER.length) : '▸';
}

function figuresOf(pass: Pass | undefined, hasMotion: boolean): string[] {
  if (!pass || pass.skipped) return [];
  const { engine, model, elapsedMs, startedAt, usage, costIsEstimate } = pass;
  const { inputTokens, outputTokens, costUsd } = usage;
  const short = (count: number | null): string =>
    count === null ? '?' : count < 1000 ? String(count) : `${(count / 1000).toFixed(1)}k`;
  return [
    oneLine([engine, model?.replace(`${engine}-`, '')].filter(Boolean).join(' '), 28),
    elapsedMs === null && !hasMotion ? '' : duration(elapsedMs ?? performance.now() - startedAt),
    inputTokens === null && outputTokens === null ? '' : `${short(inputTokens)} in ${short(outputTokens)} out`,
    costUsd === null ? '' : `${costIsEstimate ? '~' : ''}${dollars(costUsd)}`,
  ];
}
