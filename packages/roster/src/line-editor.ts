import { BULLET, blankComments, LINE_END } from './markdown-lines.ts';

const BYTE_ORDER_MARK = '\xef\xbb\xbf';

const toText = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();
const toBytes = (text: string): string => Buffer.from(text).toString('latin1');

/**
 * Changes whole lines, by their indexes in the original, and leaves every other byte as it was. A line is held
 * with one character for each byte, so that even what is not valid UTF-8 comes back the same.
 */
export class LineEditor {
  readonly #mark: string;
  readonly #lines: string[];
  readonly #visible: string[];
  readonly #endings: string[];
  /** The lines that begin inside a comment. */
  readonly #insideComments = new Set<number>();
  readonly #replaced = new Map<number, string[]>();
  readonly #inserted = new Map<number, string[]>();

  constructor(file: Buffer) {
    const bytes = file.toString('latin1');
    this.#mark = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    const body = bytes.slice(this.#mark.length);
    this.#lines = body.split(LINE_END);
    if (this.#lines.at(-1) === '') this.#lines.pop();
    this.#visible = blankComments(body).split(LINE_END);
    const lastClosing = this.#lines.findLastIndex((line) => line.includes('-->'));
    for (let index = 0, isOpen = false; index < lastClosing; index += 1) {
      for (const [sign] of this.#lines[index]?.matchAll(/<!--|-->/g) ?? []) isOpen = sign === '<!--';
      if (isOpen) this.#insideComments.add(index + 1);
    }
    this.#endings = body.match(new RegExp(LINE_END, 'g')) ?? [];
  }

  get length(): number {
    return this.#lines.length;
  }

  isBlank(index: number): boolean {
    return !this.#lines[index]?.trim();
  }

  /** Whether a reader sees something there other than a `#` heading. */
  isText(index: number): boolean {
    return /^\s*[^\s#]/.test(this.#visible[index] ?? '');
  }

  /** The indentation and bullet of a line, for a new line beside it. */
  markerAt(index: number): string {
    return BULLET.exec(toText(this.#visible[index] ?? ''))?.[0].replace(/^ {8,}/, '') ?? '- ';
  }

  /** Adds lines before this one. If a comment reaches into it from above, they go before that comment. */
  insertBefore(index: number, ...texts: string[]): void {
    this.#insert(this.#outsideComment(index, -1), texts.map(toBytes));
  }

  insertAfter(index: number, ...texts: string[]): void {
    this.#insert(this.#outsideComment(index + 1, 1), texts.map(toBytes));
  }

  /** Replaces what a reader sees of a line. Its comments stay. */
  rewrite(index: number, text: string): void {
    const { before, after } = this.#comments(index);
    this.#replaced.set(index, [[before, toBytes(text), after].filter(Boolean).join(' ')]);
  }

  /** Removes what a reader sees of a line. Its comments stay. */
  remove(index: number): void {
    const { before, after } = this.#comments(index);
    this.#replaced.set(index, before || after ? [[before, after].filter(Boolean).join(' ')] : []);
  }

  /** Moves a line unchanged, unless it holds one end of a longer comment, which then stays behind. */
  moveBefore(index: number, target: number): void {
    const isWhole = !this.#insideComments.has(index) && !this.#insideComments.has(index + 1);
    if (isWhole) this.#replaced.set(index, []);
    else this.remove(index);
    this.#insert(this.#outsideComment(target, -1), [
      (isWhole ? this.#lines[index] : this.#visible[index]?.trim()) ?? '',
    ]);
  }

  toBuffer(): Buffer {
    const [usual = '\n'] = this.#endings;
    const endsWithNewline = this.#endings.length >= this.#lines.length;
    const parts = [...this.#lines, undefined].flatMap((line, index) => [
      ...(this.#inserted.get(index) ?? []).flatMap((added) => [added, usual]),
      ...(line === undefined
        ? []
        : (this.#replaced.get(index) ?? [line]).flatMap((kept) => [kept, this.#endings[index] ?? usual])),
    ]);
    return Buffer.from(this.#mark + (endsWithNewline ? parts : parts.slice(0, -1)).join(''), 'latin1');
  }

  #insert(index: number, lines: string[]): void {
    this.#inserted.set(index, [...(this.#inserted.get(index) ?? []), ...lines]);
  }

  #comments(index: number): { before: string; after: string } {
    const [line = '', visible = ''] = [this.#lines[index], this.#visible[index]];
    const start = visible.search(/[^ \t]/);
    if (start === -1) return { before: line, after: '' };
    const hidden = line.slice(start).match(/<!--.*?(?:-->|$)/g) ?? [];
    return { before: line.slice(0, start).replace(/(?<![ \t])[ \t]+$/, ''), after: hidden.join(' ') };
  }

  #outsideComment(index: number, step: number): number {
    let place = index;
    while (this.#insideComments.has(place)) place += step;
    return place;
  }
}
