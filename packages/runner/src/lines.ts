export interface LineHandlers {
  line(text: string): void;
  /** Gets a line that outgrew the limit, piece by piece. */
  overflow(text: string): void;
}

/** Cuts a stream into lines in bounded memory, which `readline` does not: it holds a line of any length. */
export class LineSplitter {
  #pending = '';
  #overflowing = false;
  readonly #limit: number;
  readonly #handlers: LineHandlers;

  constructor(limit: number, handlers: LineHandlers) {
    this.#limit = limit;
    this.#handlers = handlers;
  }

  push(text: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', start)) {
      this.#append(text.slice(start, end));
      this.#endLine();
      start = end + 1;
    }
    this.#append(text.slice(start));
  }

  flush(): void {
    if (this.#pending) this.#endLine();
  }

  #append(text: string): void {
    this.#pending += text;
    this.#overflowing ||= this.#pending.length > this.#limit;
    if (!this.#overflowing) return;
    this.#handlers.overflow(this.#pending);
    this.#pending = '';
  }

  #endLine(): void {
    if (this.#overflowing) this.#handlers.overflow('\n');
    else this.#handlers.line(this.#pending);
    this.#pending = '';
    this.#overflowing = false;
  }
}
