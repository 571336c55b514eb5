import { AtrisError } from '@atris/core';

const KEY_LINE = /^["']?([a-z][\w \t-]*)(?:["'][ \t]*)?:(.*)$/is;
const OPENING = /^-{3,}$/;
const CLOSING = /^(?:-{3,}|\.{3})\s*$/;

export interface Field {
  /** As it was written. */
  key: string;
  /** From 1. */
  line: number;
  /** What follows the colon, then each line below that belongs to it. All are trimmed. */
  lines: string[];
}

export interface MarkdownFile {
  path: string;
  fields: Field[];
  /** Lines of the front matter that belong to no key. */
  strays: { line: number; text: string }[];
  body: string;
  /** The number of the body's first line. */
  bodyLine: number;
}

/** Goes by lines, since a YAML parser refuses much of what people write here: `*.env`, `[a] [b]`, `Fix: it`. */
export function readFrontMatter(path: string, text: string): MarkdownFile {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim());
  const file: MarkdownFile = { path, fields: [], strays: [], ...bodyFrom(lines, 0) };
  if (!OPENING.test(lines[start]?.trim() ?? '')) return file;

  const margin = indentOf(lines[start] ?? '');
  const end = lines.findIndex((line, at) => at > start && indentOf(line) <= margin && CLOSING.test(line.trim()));
  let keyIndent = 0;
  for (const [at, source] of lines.slice(start + 1, end === -1 ? undefined : end).entries()) {
    const [line, trimmed, above] = [start + at + 2, source.trim(), file.fields.at(-1)];
    const [, key, value = ''] = KEY_LINE.exec(trimmed) ?? [];
    const isIndented = indentOf(source) > keyIndent;
    if (!trimmed || (trimmed.startsWith('#') && !(isIndented && isBlock(above)))) continue;
    // One space is a slip of the hand, and too little to continue the value above.
    if (key && !(above && (isBlock(above) ? isIndented : indentOf(source) > keyIndent + 1))) {
      file.fields.push({ key: key.trimEnd(), line, lines: [value.trim()] });
      keyIndent = indentOf(source);
    } else if (above && (isIndented || /^[-\]]/.test(trimmed))) above.lines.push(trimmed);
    else file.strays.push({ line, text: trimmed });
  }
  // With no key in it, the dashes were a horizontal rule.
  if (file.fields.length === 0 && (end === -1 || file.strays.length > 0)) return { ...file, strays: [] };
  if (end === -1) throw problemAt(path, start + 1, 'the front matter never closes; end it with a line of ---.');
  return { ...file, ...bodyFrom(lines, end + 1) };
}

/** `argument-hint`, `Argument_Hint` and `argumentHint` are one key. */
export function isSameKey(a: string, b: string): boolean {
  const letters = (key: string): string => key.toLowerCase().replace(/[ _-]/g, '');
  return letters(a) === letters(b);
}

export function fieldsNamed({ fields }: MarkdownFile, key: string): Field[] {
  return fields.filter((field) => isSameKey(field.key, key));
}

/** Whether its value is a YAML block, as in `description: >`. */
export function isBlock(field: Field | undefined): boolean {
  return /^[|>][+-]?$/.test(field?.lines[0] ?? '');
}

export function problemAt(path: string, line: number, message: string): AtrisError {
  return new AtrisError('settings', `${path}, line ${line}: ${message}`);
}

function bodyFrom(lines: readonly string[], from: number): Pick<MarkdownFile, 'body' | 'bodyLine'> {
  const first = lines.findIndex((line, at) => at >= from && line.trim());
  return { body: first === -1 ? '' : lines.slice(first).join('\n').trimEnd(), bodyLine: first + 1 };
}

function indentOf(line: string): number {
  return line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '  ').length;
}
