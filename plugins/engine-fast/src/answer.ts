/** The text of one reply, kept across attempts: what was streamed cannot be taken back, so it must not come twice. */
export class Answer {
  text = '';
  #earlier = '';
  #held = '';

  startAttempt(): void {
    this.#earlier = this.text;
    this.#held = '';
  }

  /** Returns what is new. A model that is asked to go on may start again, so a possible repeat is held back. */
  add(piece: string): string {
    this.#held += piece;
    if (this.#earlier.startsWith(this.#held)) return '';
    const fresh = this.#held.startsWith(this.#earlier) ? this.#held.slice(this.#earlier.length) : this.#held;
    this.#earlier = '';
    this.#held = '';
    this.text += fresh;
    return fresh;
  }
}
