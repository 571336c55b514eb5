import type { Paint, Style } from '../../text.ts';
import { type Cell, paintCells, toCells, widthOf, wrapCells } from '../cells.ts';
import { inlineCells, showsStyles } from './inline.ts';

/** A line of prose that is being wrapped as it arrives. */
export interface Prose {
  /** What stands before the unfinished row, and before those after it. */
  readonly lead: readonly Cell[];
  readonly hang: readonly Cell[];
  readonly style: Style | undefined;
  readonly unfinished: readonly Cell[];
}

export interface Page {
  readonly paint: Paint;
  readonly width: number;
}

export const LIST_ITEM = /^[\s>]*(?:[-*+]|\d{1,9}[.)])\s/;
const MARKS = /^((?: {0,3}> ?)*)( *)(?:([-*+]|\d{1,9}[.)]) +)?(#{1,6} +)?/;

/** Reads the marks at the start of a line, and returns the text after them. */
export function openProse(line: string, paint: Paint): { prose: Prose; text: string } {
  const source = line.replaceAll('\t', '    ');
  const [marks = '', quotes = '', indent = '', item, heading] = MARKS.exec(source) ?? [];
  const margin = [...toCells(quotes.replaceAll(' ', '').replaceAll('>', '│ '), 'dim'), ...toCells(indent)];
  const bullet = item ? `${item.replace(/[-*]/, '•')} ` : '';
  return {
    prose: {
      lead: [...margin, ...toCells(bullet)],
      hang: [...margin, ...toCells(' '.repeat(bullet.length))],
      style: heading ? 'bold' : undefined,
      unfinished: heading && !showsStyles(paint) ? toCells(heading) : [],
    },
    text: source.slice(marks.length),
  };
}

/** Adds text, and returns the rows that more text cannot change. */
export function extendProse(prose: Prose, text: string, page: Page): { prose: Prose; rows: string[] } {
  const cells = [...prose.unfinished, ...inlineCells(text, page.paint, prose.style)];
  const full = wrapCells(cells, page.width - widthOf(fitMargin(prose.hang, page)));
  const unfinished = full.pop() ?? [];
  return {
    prose: { ...prose, lead: full.length > 0 ? prose.hang : prose.lead, unfinished },
    rows: full.map((row, index) => paintRow(index === 0 ? prose.lead : prose.hang, row, page)),
  };
}

export function finishProse(started: Prose, text: string, page: Page): string[] {
  const { prose, rows } = extendProse(started, text.trimEnd(), page);
  return [...rows, paintRow(prose.lead, prose.unfinished, page)];
}

export function proseRows(line: string, page: Page): string[] {
  const { prose, text } = openProse(line, page.paint);
  return finishProse(prose, text, page);
}

/** Deep nesting gives way, so that the text keeps room. */
function fitMargin(margin: readonly Cell[], { width }: Page): readonly Cell[] {
  return margin.slice(Math.max(0, margin.length - Math.max(12, Math.floor(width / 2))));
}

function paintRow(margin: readonly Cell[], cells: readonly Cell[], page: Page): string {
  const row = [...fitMargin(margin, page), ...cells];
  return paintCells(row.slice(0, row.findLastIndex(({ text }) => text !== ' ') + 1), page.paint);
}
