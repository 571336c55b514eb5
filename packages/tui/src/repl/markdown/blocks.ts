import type { Paint } from '../../text.ts';
import { clipCells, paintCells, toCells } from '../cells.ts';
import { closesFence, codeStyle, type Fence, openFence } from './fence.ts';
import { extendProse, finishProse, LIST_ITEM, openProse, type Page, type Prose, proseRows } from './prose.ts';
import { TABLE_ROW, tableRows } from './table.ts';

const RULE = /^ {0,3}([-*_])(?:[ \t]*\1){2,}\s*$/;
const INDENTED = /^(?: {4}|\t)/;
const PREVIEW_ROWS = 6;

/** Turns inert lines of Markdown, whole or in parts, into final rows. */
export class Blocks {
  readonly #paint: Paint;
  readonly #width: () => number;
  #rows: string[] = [];
  #table: string[] = [];
  #fence: Fence | undefined;
  #prose: Prose | undefined;
  /** The parts so far of a very long line of code. */
  #code: string[] = [];
  #inList = false;
  #hasWritten = false;
  #owesBlank = false;

  constructor(paint: Paint, width: () => number) {
    this.#paint = paint;
    this.#width = width;
  }

  get #page(): Page {
    return { paint: this.#paint, width: Math.max(1, this.#width()) };
  }

  /** Whether a line that goes on from `start` is sure to be prose. */
  isProse(start: string): boolean {
    if (this.#fence || this.#prose) return !this.#fence;
    return !(/^[-*_\s]*$/.test(start) || TABLE_ROW.test(start) || openFence(start) || this.#isIndentedCode(start));
  }

  /** Takes a part of a line that goes on. */
  extend(part: string): void {
    if (this.#fence) {
      this.#code.push(part);
      return;
    }
    const { prose, text } = this.#prose ? { prose: this.#prose, text: part } : this.#startProse(part);
    const extended = extendProse(prose, text, this.#page);
    this.#prose = extended.prose;
    this.#write(extended.rows);
  }

  /** Takes a whole line, or the last part of one. */
  finish(part: string): void {
    if (this.#prose) this.#write(finishProse(this.#prose, part, this.#page));
    else if (this.#fence) this.#codeLine(this.#fence, this.#code.splice(0).join('') + part);
    else if (TABLE_ROW.test(part)) this.#table.push(part);
    else this.#line(part);
    this.#prose = undefined;
  }

  closeTable(): void {
    if (this.#table.length > 0) this.#write(tableRows(this.#table.splice(0), this.#page));
  }

  takeRows(): string[] {
    return this.#rows.splice(0);
  }

  /** The last few rows of what is not final, given the rest of the current line. */
  preview(rest: string): string[] {
    const page = this.#page;
    const clip = (line: string): string =>
      paintCells(clipCells(toCells(line.slice(0, 4 * page.width).replaceAll('\t', '    ')), page.width), page.paint);
    const rows = this.#table.slice(-PREVIEW_ROWS).map(clip);
    if (this.#prose) rows.push(...finishProse(this.#prose, rest, page));
    else if (this.#fence && rest) rows.push(clip((this.#code[0] ?? rest).replace(this.#fence.margin, '')));
    else if (rest.trim()) rows.push(...(this.isProse(rest) ? proseRows(rest, page) : [clip(rest)]));
    return (this.#owesBlank && rows.length > 0 ? ['', ...rows] : rows).slice(-PREVIEW_ROWS);
  }

  #line(line: string): void {
    this.closeTable();
    this.#fence = openFence(line);
    if (this.#fence) {
      if (this.#fence.item) this.#proseLine(this.#fence.item);
      this.#write([this.#paint('dim', this.#fence.title)]);
    } else if (line.trim() === '') this.#owesBlank = this.#hasWritten;
    else if (RULE.test(line)) this.#write([this.#paint('dim', '─'.repeat(this.#page.width))]);
    else if (this.#isIndentedCode(line)) this.#write([line]);
    else this.#proseLine(line);
  }

  #codeLine(fence: Fence, line: string): void {
    if (fence.isQuoted && !/^ *>/.test(line)) {
      this.#fence = undefined;
      this.finish(line);
      return;
    }
    const code = line.replace(fence.margin, '');
    if (closesFence(fence, code)) this.#fence = undefined;
    const style = this.#fence ? codeStyle(fence, code) : 'dim';
    this.#write([style ? this.#paint(style, code) : code]);
  }

  #proseLine(line: string): void {
    const { prose, text } = this.#startProse(line);
    this.#write(finishProse(prose, text, this.#page));
  }

  #startProse(start: string): { prose: Prose; text: string } {
    this.closeTable();
    this.#inList = LIST_ITEM.test(start) || (this.#inList && /^\s/.test(start));
    return openProse(start, this.#paint);
  }

  #isIndentedCode(line: string): boolean {
    return !this.#inList && INDENTED.test(line) && !LIST_ITEM.test(line);
  }

  #write(rows: readonly string[]): void {
    if (rows.length === 0) return;
    if (this.#owesBlank) this.#rows.push('');
    for (const row of rows) this.#rows.push(row);
    this.#owesBlank = false;
    this.#hasWritten = true;
  }
}
