import { stripVTControlCharacters, styleText } from 'node:util';

// Whatever `stripVTControlCharacters` leaves, such as half a sequence, loses its power with these.
const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export type Style = 'bold' | 'dim' | 'italic' | 'underline' | 'inverse' | 'green' | 'yellow' | 'red' | 'cyan';
export type Paint = (style: Style, text: string) => string;

/** Text that cannot drive a terminal. All that comes from an engine, a check or a repository passes through here. */
export function inert(text: string): string {
  return (text.includes('\x1b') ? stripVTControlCharacters(text) : text).replace(CONTROL_CHARACTERS, '');
}

export function oneLine(text: string, length = 200): string {
  const line = inert(text.slice(0, 4 * length))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** Whether a stream gets colours and a live line. Pipes and NO_COLOR get plain text. */
export function isRich(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv = process.env): boolean {
  return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
}

/** Colours text for the stream, after making it inert. */
export function painter(stream: { isTTY?: boolean }): Paint {
  return isRich(stream)
    ? (style, text) => styleText(style, inert(text), { validateStream: false })
    : (_, text) => inert(text);
}

export function indent(text: string, by = '  '): string {
  return text.replace(/^(?=.)/gm, by);
}

/** Cells are padded to their column. The last is free text, so it alone may hold wide characters. */
export function table(rows: readonly (readonly string[])[], paint: Paint): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(cell)));
  const widths =
    cells[0]?.map((_, column) => cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0)) ?? [];
  const lines = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return lines.map((line, index) => (index === 0 ? paint('dim', line) : line)).join('\n');
}

// With wrapping off the terminal cuts the line at its own edge, whatever the width of the characters.
export const withoutWrapping = (line: string): string => `\x1b[?7l${line}\x1b[?7h`;

/** Shortens the paths in a text that lie in the folder. A worktree's own path would fill the line. */
export function relativeTo(folder: string, text: string): string {
  return folder.length > 1 ? text.replaceAll(`${folder}/`, '') : text;
}
