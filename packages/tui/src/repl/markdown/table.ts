import { type Cell, paintCells, toCells, widthOf, wrapCells } from '../cells.ts';
import { inlineCells } from './inline.ts';
import { type Page, proseRows } from './prose.ts';

export const TABLE_ROW = /^\s*\|/;
const GAP = '  ';

/** Draws lines that start with a bar: as columns if they fit, or else as one record for each row. */
export function tableRows(lines: readonly string[], page: Page): string[] {
  const [titles = [], rulers = [], ...records] = lines.map(splitRow);
  const isTable = rulers.length > 0 && rulers.every((ruler) => /^:?-+:?$/.test(ruler));
  if (!isTable) return lines.flatMap((line) => proseRows(line, page));

  const head = titles.map((title) => inlineCells(title, page.paint, 'bold'));
  const body = records.map((record) => record.map((field) => inlineCells(field, page.paint)));
  const widths: number[] = [];
  for (const row of [head, ...body]) {
    row.forEach((field, column) => {
      widths[column] = Math.max(widths[column] ?? 1, widthOf(field));
    });
  }
  if (widths.reduce((sum, width) => sum + GAP.length + width, -GAP.length) > page.width) {
    return body.length > 0 ? asRecords(head, body, page) : proseRows(lines[0] ?? '', page);
  }

  const rule = widths.map((width) => toCells('─'.repeat(width), 'dim'));
  return [head, rule, ...body].map((row) =>
    row
      .map((field, column) => align(field, widths[column] ?? 0, rulers[column] ?? '', page))
      .join(GAP)
      .trimEnd(),
  );
}

function splitRow(line: string): string[] {
  const fields = line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);
  return fields.map((field) => field.trim().replaceAll('\\|', '|'));
}

function align(field: readonly Cell[], width: number, ruler: string, { paint }: Page): string {
  const spare = width - widthOf(field);
  const share = ruler.startsWith(':') ? 0.5 : 1;
  const before = ruler.endsWith(':') ? Math.floor(spare * share) : 0;
  return ' '.repeat(before) + paintCells(field, paint) + ' '.repeat(spare - before);
}

function asRecords(head: Cell[][], body: Cell[][][], { paint, width }: Page): string[] {
  return body.flatMap((record, index) => {
    // The first record names every column, so that no title is lost.
    const columns = index === 0 ? Math.max(head.length, record.length) : record.length;
    const rows = Array.from({ length: columns }, (_, column) => {
      const title = head[column]?.length ? [...head[column], ...toCells(': ')] : [];
      return wrapCells([...title, ...(record[column] ?? [])], width - GAP.length).map((row, line) =>
        ((line > 0 ? GAP : '') + paintCells(row, paint)).trimEnd(),
      );
    }).flat();
    return index === 0 ? rows : ['', ...rows];
  });
}
