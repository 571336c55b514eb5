import type { Key } from './input/keys.ts';
import type { Size } from './screen.ts';

/** Something that takes the keyboard until it is answered. */
export interface Question<Answer> {
  /** Called once, when it comes up. */
  onShow?(): void;
  lines(size: Size): string[];
  /** Returns the answer, if this key gave one. */
  onKey(key: Key): Answer | undefined;
  /** The answer when the work that asked is stopped. */
  refusal: Answer;
}

// A question that came up in the middle of a word would take the next letter for its answer.
const QUIET_MS = 800;

interface Waiting {
  question: Question<unknown>;
  settle(answer: unknown): void;
}

/** Questions, one at a time. */
export class Asking {
  readonly #waiting: Waiting[] = [];
  #shown: Waiting | undefined;
  #typedAt = Number.NEGATIVE_INFINITY;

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
          if (this.#shown === waiting) this.#shown = undefined;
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
    if (!this.#shown && this.#waiting[0] && performance.now() - this.#typedAt > QUIET_MS) {
      this.#shown = this.#waiting[0];
      this.#shown.question.onShow?.();
    }
    return this.#shown?.question.lines(size);
  }

  /** Whether a question took the key. */
  onKey(key: Key): boolean {
    const shown = this.#shown;
    const answer = shown?.question.onKey(key);
    if (answer !== undefined) shown?.settle(answer);
    return shown !== undefined;
  }
}
