import type { RunEvent } from '@atris/core';
import { plural } from '../figures.ts';
import { oneLine, type Paint, relativeTo } from '../text.ts';

const MOST_KEPT = 500;

interface Call {
  name: string;
  detail: string;
  ok?: boolean;
}

/** A turn's tool calls. Those in a row fold into one line. */
export class ToolCalls {
  readonly #paint: Paint;
  readonly #open = new Map<string, Call>();
  #all: Call[] = [];
  #unfolded: Call[] = [];

  constructor(paint: Paint) {
    this.#paint = paint;
  }

  get all(): string[] {
    return this.#all.map((call) => this.#describe(call));
  }

  /** The live row of the calls that have not been folded yet. */
  live(): string[] {
    const latest = this.#unfolded.at(-1);
    const count = this.#unfolded.length > 1 ? ` (${plural(this.#unfolded.length, 'call')})` : '';
    return latest ? [this.#describe(latest) + this.#paint('dim', count)] : [];
  }

  onEvent(event: Extract<RunEvent, { type: 'tool-start' | 'tool-end' }>, folder: string): void {
    if (event.type === 'tool-end') {
      Object.assign(this.#open.get(event.id) ?? {}, { ok: event.ok });
      this.#open.delete(event.id);
      return;
    }
    const call = { name: oneLine(event.name, 40), detail: oneLine(relativeTo(folder, event.detail ?? '')) };
    this.#open.set(event.id, call);
    this.#unfolded.push(call);
    this.#all = [...this.#all.slice(1 - MOST_KEPT), call];
  }

  /** The lines for the scrollback, once the calls in a row have ended. */
  fold(isVerbose: boolean): string[] {
    const calls = this.#unfolded.splice(0);
    if (isVerbose || calls.length < 2) return calls.map((call) => this.#describe(call));
    const names = [...new Set(calls.map(({ name }) => name))].map((name) => {
      const count = calls.filter((call) => call.name === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    });
    const failed = calls.filter(({ ok }) => ok === false).length;
    return [
      this.#paint(
        'dim',
        `▸ ${plural(calls.length, 'tool call')}: ${oneLine(names.join(', '), 60)}${failed > 0 ? `; ${failed} failed` : ''} (Ctrl-O)`,
      ),
    ];
  }

  #describe({ name, detail, ok }: Call): string {
    return this.#paint(ok === false ? 'yellow' : 'dim', `▸ ${name} ${detail}${ok === false ? ' (failed)' : ''}`);
  }
}
