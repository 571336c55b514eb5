import stringWidth from 'string-width';
import type { Paint, Style } from '../text.ts';

/** One grapheme as the terminal shows it. */
export interface Cell {
  text: string;
  width: number;
  style: Style | undefined;
}

const segmenter = new Intl.Segmenter();
const NEVER_JOINED =
  /^[ -~\u00a0-\u02ff\u0400-\u0482\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uff01-\uff5e]*$/;
// Each step of the segmenter costs as much as its whole input is long, so it gets little at a time.
const SEGMENTER_WINDOW = 256;
const MOST_KNOWN_WIDTHS = 10_000;
const knownWidths = new Map<string, number>();

export function graphemes(text: string): string[] {
  if (NEVER_JOINED.test(text)) return text.split('');
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = wholeCharacterEnd(text, start + SEGMENTER_WINDOW);
    const parts = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    const perhapsCut = end < text.length && parts.length > 1 ? parts.pop() : '';
    found.push(...parts);
    start = end - (perhapsCut?.length ?? 0);
  }
  return found;
}

/** Where the grapheme that holds `offset` starts and ends. */
export function graphemeAt(text: string, offset: number): { start: number; end: number } {
  const found = segmenter.segment(text).containing(offset);
  const start = found?.index ?? Math.max(0, Math.min(offset, text.length));
  return { start, end: start + (found?.segment.length ?? 0) };
}

/** `end`, or one less where it would part a surrogate pair. */
export function wholeCharacterEnd(text: string, end: number): number {
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}

export function toCells(text: string, style?: Style): Cell[] {
  return graphemes(text).map((grapheme) => toCell(grapheme, style));
}

export function toCell(grapheme: string, style?: Style): Cell {
  let width = knownWidths.get(grapheme);
  if (width === undefined) {
    if (knownWidths.size >= MOST_KNOWN_WIDTHS) knownWidths.clear();
    width = stringWidth(grapheme);
    knownWidths.set(grapheme, width);
  }
  return { text: grapheme, width, style };
}

export function widthOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => sum + cell.width, 0);
}

/** Breaks after spaces where it can and drops nothing, so one space may hang past `width`. */
export function wrapCells(cells: readonly Cell[], width: number): Cell[][] {
  const rows: Cell[][] = [];
  let rowStart = 0;
  let wordStart = 0;
  let used = 0;
  cells.forEach((cell, index) => {
    const isSpace = cell.text === ' ';
    while (index > rowStart && used + (isSpace ? 0 : cell.width) > width) {
      const rowEnd = wordStart > rowStart ? wordStart : index;
      rows.push(cells.slice(rowStart, rowEnd));
      rowStart = rowEnd;
      used = widthOf(cells.slice(rowStart, index));
    }
    used += cell.width;
    if (isSpace) wordStart = index + 1;
  });
  return [...rows, cells.slice(rowStart)];
}

export function clipCells(cells: readonly Cell[], width: number): Cell[] {
  if (widthOf(cells) <= width) return [...cells];
  let used = 0;
  const firstHidden = cells.findIndex((cell) => {
    used += cell.width;
    return used >= width;
  });
  return width > 0 ? [...cells.slice(0, firstHidden), toCell('…', 'dim')] : [];
}

export function paintCells(cells: readonly Cell[], paint: Paint): string {
  let painted = '';
  let run = '';
  cells.forEach(({ text, style }, index) => {
    run += text;
    if (index + 1 < cells.length && cells[index + 1]?.style === style) return;
    painted += style ? paint(style, run) : run;
    run = '';
  });
  return painted;
}
