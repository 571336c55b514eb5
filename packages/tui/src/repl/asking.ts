import type { Key } from './input/keys.ts';
import type { Size } from './screen.ts';

/** What a key means to a question: its answer, something else of its own, or nothing. */
export type Reply<Answer> = { answer: Answer } | 'taken' | undefined;

/** Something that has the keyboard until it is answered. */
export interface Question<Answer> {
  /** Called once, when it first comes up. */
  onShow?(): void;
  onAnswer?(answer: Answer): void;
  lines(size: Size): string[];
  onKey(key: Key): Reply<Answer>;
  /** The answer when the work that asked is stopped. */
  refusal: Answer;
}

// A letter may be an answer, or part of a word. It is an answer only with a pause on either side.
const QUIET_BEFORE_MS = 800;
const QUIET_AFTER_MS = 400;

interface Waiting {
  question: Question<unknown>;
  wasShown?: boolean;
  settle(answer: unknown): void;
}

/** Questions, one at a time. Each steps aside while the person is typing something else. */
export class Asking {
  readonly #waiting: Waiting[] = [];
  #shown: Waiting | undefined;
  #typedAt = Number.NEGATIVE_INFINITY;
  #letter: { key: Key; timer: NodeJS.Timeout; commit(): void } | undefined;

  get isWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  ask<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Answer> {
    if (signal?.aborted) return Promise.resolve(question.refusal);
    return new Promise((resolve) => {
      const refuse = (): void => waiting.settle(question.refusal);
      const waiting: Waiting = {
        question,
        settle: (answer) => {
          signal?.removeEventListener('abort', refuse);
          this.#waiting.splice(this.#waiting.indexOf(waiting), 1);
          if (this.#shown === waiting) this.#stepAside();
          resolve(answer as Answer);
        },
      };
      signal?.addEventListener('abort', refuse);
      this.#waiting.push(waiting);
    });
  }

  /** `isTyping` is whether the key left words in the input. */
  noteKey(isTyping: boolean): void {
    this.#typedAt = isTyping ? performance.now() : Number.NEGATIVE_INFINITY;
  }

  /** The rows of the question that is up, if one is. */
  lines(size: Size): string[] | undefined {
    const [next] = this.#waiting;
    if (!this.#shown && next && performance.now() - this.#typedAt > QUIET_BEFORE_MS) {
      if (!next.wasShown) next.question.onShow?.();
      [this.#shown, next.wasShown] = [next, true];
    }
    return this.#shown?.question.lines(size);
  }

  /** Returns the keys that were not meant for a question. */
  onKey(key: Key): Key[] {
    const [shown, letter] = [this.#shown, this.#letter];
    if (!shown) return [key];
    if (letter && key.name === 'return') letter.commit();
    const reply = letter ? undefined : shown.question.onKey(key);
    if (typeof reply === 'object') {
      const commit = (): void => {
        shown.question.onAnswer?.(reply.answer);
        shown.settle(reply.answer);
      };
      if (key.text) this.#letter = { key, commit, timer: setTimeout(commit, QUIET_AFTER_MS) };
      else commit();
    }
    if (reply || key.name === 'return' || !(key.text || letter)) return [];
    this.#stepAside();
    this.noteKey(true);
    return letter ? [letter.key, key] : [key];
  }

  #stepAside(): void {
    clearTimeout(this.#letter?.timer);
    [this.#shown, this.#letter] = [undefined, undefined];
  }
}
