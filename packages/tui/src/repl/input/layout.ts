import { oneLine, type Paint } from '../../text.ts';
import { type Cell, clipCells, graphemes, paintCells, toCell, toCells, wrapCells } from '../cells.ts';
import { FOLD, type Fragment, slice } from './draft.ts';
import type { Editor } from './editor.ts';

export interface EditorFrame {
  width: number;
  height: number;
  paint: Paint;
  placeholder?: string;
}

const TAB = '    ';
const CONTROL_PICTURES = 0x2400;

/** The rows around the cursor, wrapped at words. */
export function layOutEditor({ draft }: Editor, { width, height, paint, placeholder = '' }: EditorFrame): string[] {
  if (width < 1 || height < 1) return [];
  if (draft.text === '') {
    const [first = toCell(' '), ...rest] = clipCells(toCells(oneLine(placeholder), 'dim'), width);
    return [inverse(first) + paintCells(rest, paint)];
  }

  // Each line fills at least a row, so those further than `height` from the cursor cannot show.
  const start = draft.cursor - draft.text.slice(0, draft.cursor).split('\n').slice(-height).join('\n').length;
  const end = draft.cursor + draft.text.slice(draft.cursor).split('\n', height).join('\n').length;
  const above = toLines(slice(draft, start, draft.cursor), width);
  const [afterCursor = [], ...below] = toLines(slice(draft, draft.cursor, end), width);
  const beforeCursor = above.pop() ?? [];
  const cursor = afterCursor.shift() ?? toCell(' ');
  if (cursor.width === 0) Object.assign(cursor, toCell(' '));

  // The last column is kept for a space or the cursor at the end of a row.
  const rows = [...above, [...beforeCursor, cursor, ...afterCursor], ...below].flatMap((line) =>
    wrapCells(line, width - 1),
  );
  const cursorRow = rows.findIndex((row) => row.includes(cursor));
  const top = Math.max(0, Math.min(cursorRow - Math.floor(height / 2), rows.length - height));
  return rows.slice(top, top + height).map((row) => {
    const at = row.indexOf(cursor);
    if (at === -1) return paintCells(row, paint);
    return paintCells(row.slice(0, at), paint) + inverse(cursor) + paintCells(row.slice(at + 1), paint);
  });
}

function toLines({ text, pastes }: Fragment, width: number): Cell[][] {
  const labels = pastes.map(({ label }) => label);
  return text.split('\n').map((line) => {
    const cells: Cell[] = [];
    for (const grapheme of graphemes(line)) {
      if (grapheme === FOLD) cells.push(...toCells(labels.shift() ?? '', 'cyan'));
      else if (grapheme === '\t') cells.push(...toCells(TAB));
      else cells.push(harmlessCell(grapheme, width));
    }
    return cells;
  });
}

function harmlessCell(grapheme: string, width: number): Cell {
  if (grapheme < ' ') return toCell(String.fromCharCode(CONTROL_PICTURES + grapheme.charCodeAt(0)), 'dim');
  if (/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u.test(grapheme)) return toCell('\ufffd', 'dim');
  const cell = toCell(grapheme);
  return cell.width > width ? toCell('…', 'dim') : cell;
}

/** Not through `Paint`: the cursor must show when colours are off. */
function inverse({ text }: Cell): string {
  return `\x1b[7m${text}\x1b[27m`;
}
