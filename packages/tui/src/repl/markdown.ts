import { inert, type Paint } from '../text.ts';
import { wholeCharacterEnd } from './cells.ts';
import { Blocks } from './markdown/blocks.ts';
import { hasOpenSpan } from './markdown/inline.ts';

// A long line is passed on in parts. They are cut at lengths that depend on the text alone, never on how it arrived.
const SHORTEST_PART = 80;
const LONGEST_PART = 2000;

/** Renders Markdown as it arrives, into lines that never have to be redrawn. */
export class MarkdownStream {
  readonly #newBlocks: () => Blocks;
  #blocks: Blocks;
  /** The part of the current line that has not been passed on. */
  #rest = '';
  #nextCut = SHORTEST_PART;

  constructor(paint: Paint, width: () => number) {
    this.#newBlocks = () => new Blocks(paint, width);
    this.#blocks = this.#newBlocks();
  }

  /** Takes any piece of the text, and returns the lines that are now final. */
  push(text: string): string[] {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) this.#finishLine();
      this.#rest += piece;
      while (this.#rest.length > this.#nextCut) this.#tryCut();
    });
    return this.#blocks.takeRows();
  }

  /** The last few rows of what is not final yet. */
  pending(): string[] {
    return this.#blocks.preview(inert(this.#rest));
  }

  /** Returns all remaining lines, and makes ready for another text. */
  end(): string[] {
    if (this.#rest) this.#finishLine();
    this.#blocks.closeTable();
    const rows = this.#blocks.takeRows();
    this.#blocks = this.#newBlocks();
    return rows;
  }

  #finishLine(): void {
    this.#blocks.finish(inert(this.#rest));
    this.#rest = '';
    this.#nextCut = SHORTEST_PART;
  }

  #tryCut(): void {
    const mustCut = this.#nextCut === LONGEST_PART;
    const afterSpace = this.#rest.lastIndexOf(' ', this.#nextCut - 1) + 1;
    const end = afterSpace > this.#nextCut / 2 ? afterSpace : wholeCharacterEnd(this.#rest, this.#nextCut);
    const part = inert(this.#rest.slice(0, end));
    if (mustCut || (end === afterSpace && this.#blocks.isProse(part) && !hasOpenSpan(part))) {
      this.#blocks.extend(part);
      this.#rest = this.#rest.slice(end);
      this.#nextCut = SHORTEST_PART;
    } else {
      this.#nextCut = Math.min(LONGEST_PART, Math.ceil(this.#nextCut * 1.5));
    }
  }
}
