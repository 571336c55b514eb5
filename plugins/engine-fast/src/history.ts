import type { Message, ToolCall } from './model.ts';
import { trimMiddle } from './trim.ts';

const REMOVED = '[Removed to save room. Call the tool again if you need this.]';
const LONG_ARGUMENT = 300;
const SMALLEST_RESULT = 500;

export interface ToolUse {
  call: ToolCall;
  input: unknown;
  result: string;
}

/** A reply with the results of its calls. Servers reject one without the other, so they stay or go together. */
export interface Exchange {
  text: string;
  reasoning: string;
  uses: ToolUse[];
}

/** What the model is sent. The instructions and the task are never compacted. */
export class History {
  readonly #system: string;
  readonly #task: string;
  readonly #exchanges: Exchange[] = [];
  #budget: number;
  #dropped = 0;

  constructor(system: string, task: string, budget: number) {
    this.#system = system;
    this.#task = task;
    this.#budget = budget;
  }

  /** Says whether room had to be made. */
  add(exchange: Exchange): boolean {
    this.#exchanges.push(exchange);
    // Making ample room at once keeps the server's prompt cache valid for the next few steps.
    return this.#size > this.#budget && this.#compactTo(this.#budget * 0.75);
  }

  /** For a model whose context proved smaller than the budget. Says whether anything could be given up. */
  halve(): boolean {
    this.#budget = this.#size * 0.75;
    return this.#compactTo(this.#size / 2);
  }

  messages(): Message[] {
    const note = this.#dropped > 0 ? `\n\nYour first ${this.#dropped} steps were removed to save room.` : '';
    return [
      { role: 'system', content: this.#system + note },
      { role: 'user', content: [{ type: 'text', text: this.#task }] },
      ...this.#exchanges.flatMap(toMessages),
    ];
  }

  get #size(): number {
    return this.#exchanges.reduce((total, exchange) => total + sizeOf(exchange), 0);
  }

  /** Gives up old results, then old arguments and reasoning, then parts of the newest results, then old steps. */
  #compactTo(target: number): boolean {
    const before = this.#size;
    const old = this.#exchanges.slice(0, -1);
    const isOver = (): boolean => this.#size > target;
    for (const use of old.flatMap(({ uses }) => uses)) {
      if (use.result.length > REMOVED.length && isOver()) use.result = REMOVED;
    }
    for (const exchange of this.#exchanges) {
      if (!isOver()) break;
      if (old.includes(exchange)) exchange.reasoning = '';
      for (const use of exchange.uses) use.input = withoutLongArguments(use.input);
    }
    const newest = this.#exchanges.at(-1)?.uses ?? [];
    if (isOver()) {
      const share = Math.max(SMALLEST_RESULT, Math.floor(target / 2 / newest.length));
      for (const use of newest) use.result = trimMiddle(use.result, share, 'Ask for less at a time.');
    }
    while (this.#exchanges.length > 1 && isOver()) {
      this.#exchanges.shift();
      this.#dropped += 1;
    }
    return this.#size < before;
  }
}

function sizeOf({ text, reasoning, uses }: Exchange): number {
  const own = text.length + reasoning.length;
  return uses.reduce((total, { input, result }) => total + JSON.stringify(input).length + result.length, own);
}

function withoutLongArguments(input: unknown): unknown {
  return JSON.parse(JSON.stringify(input), (_name, value) =>
    typeof value === 'string' && value.length > LONG_ARGUMENT ? '[Removed to save room.]' : value,
  );
}

function toMessages({ text, reasoning, uses }: Exchange): Message[] {
  const calls = uses.map(({ call: { toolCallId, toolName, providerMetadata }, input }) => ({
    type: 'tool-call' as const,
    toolCallId,
    toolName,
    input,
    // Gemini wants its thought signature back, and the SDK looks for it under this name.
    providerOptions: providerMetadata?.fast && { google: providerMetadata.fast },
  }));
  const results = uses.map(({ call: { toolCallId, toolName }, result }) => ({
    type: 'tool-result' as const,
    toolCallId,
    toolName,
    output: { type: 'text' as const, value: result },
  }));
  return [
    { role: 'assistant', content: [{ type: 'reasoning', text: reasoning }, { type: 'text', text }, ...calls] },
    { role: 'tool', content: results },
  ];
}
