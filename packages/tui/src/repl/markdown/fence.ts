import type { Style } from '../../text.ts';

export interface Fence {
  readonly mark: string;
  /** The line that opened the fence, without its margin. */
  readonly title: string;
  /** The list marker on that line, if any. */
  readonly item: string;
  /** Matches the quote marks and indentation that belong to the Markdown and not to the code. */
  readonly margin: RegExp;
  readonly isQuoted: boolean;
  readonly isDiff: boolean;
}

const OPENING = /^((?: {0,3}> ?)*)([ \t]*)((?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?!.*`)|~{3,})(.*)$/;

export function openFence(line: string): Fence | undefined {
  const [, quotes = '', indent = '', item = '', mark, info = ''] = OPENING.exec(line) ?? [];
  if (!mark) return undefined;
  const depth = quotes.split('>').length - 1;
  return {
    mark,
    title: (mark + info).trimEnd(),
    item,
    margin: new RegExp(`^(?: {0,3}> ?){0,${depth}}[ \\t]{0,${indent.length + item.length}}`),
    isQuoted: depth > 0,
    isDiff: /^\s*(?:diff|patch)\b/i.test(info),
  };
}

export function closesFence({ mark }: Fence, code: string): boolean {
  return /^ {0,3}(?:`+|~+)\s*$/.test(code) && code.includes(mark);
}

export function codeStyle({ isDiff }: Fence, code: string): Style | undefined {
  if (!isDiff) return undefined;
  if (/^(?:\+\+\+|---) /.test(code)) return 'bold';
  if (code.startsWith('@@')) return 'cyan';
  if (code.startsWith('+')) return 'green';
  return code.startsWith('-') ? 'red' : undefined;
}
