import { AtrisError } from '@atris/core';
import { plainText } from '../task-spec.ts';
import { END, RENDERED_TASK, START } from '../todo-view.ts';

export interface Line {
  /** From 1. */
  number: number;
  indent: number;
  /** A `break` ends every list. The `text` of `code` is a whole fenced block. */
  kind: 'item' | 'prose' | 'code' | 'blank' | 'break';
  /** Of an item, what follows its bullet and box. */
  text: string;
  box?: 'open' | 'ticked';
}

// Wider than Markdown's: people also paste `•` from a word processor, and number with `a)`, `(1)` or `1.2.`.
const BULLET =
  /^(?:(?:[-*+–—]|\(?(?:\d{1,9}(?:\.\d+)*|[a-z])[.)])(?:\s+|$|(?=[[☐⬜☑☒✅✓✔]))|[•◦▪‣●○·]\s*|(?:-|\d{1,3}[.)])(?=\p{L}))/u;
const BOX = /^(?:\[\s{0,4}(?:([xX✓✔-])|\/)?\s{0,4}\](?![(:])|[☐⬜]|([☑☒✅✓✔]))\uFE0F?\s*/u;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const RULE = /^(?:(?:[-*_] *){3,}|=+)$/;
const FRONT_MATTER = /^---[ \t]*\n(?=[\w-]+:)[\s\S]*?\n---[ \t]*(?=\n|$)/;

/** Tells what each line is. Front matter, comments and the tasks that atris rendered come out as no item. */
export function readLines(document: string, prefix: string): Line[] {
  const raw = plainText(document)
    .replace(/^\uFEFF/, '')
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''))
    .split('\n');
  const lines: Line[] = [];
  let isInView = false;
  for (let index = 0; index < raw.length; index += 1) {
    const source = raw[index] ?? '';
    const text = source.trim();
    const indent = source.slice(0, Math.max(0, source.search(/\S/))).replaceAll('\t', '    ').length;
    const place = { number: index + 1, indent };
    const fence = FENCE.exec(text)?.[0];
    if (text === START || text === END) isInView = text === START;
    // Elsewhere, a bold id with other letters is a ticket of the user's.
    const renderedPrefix = RENDERED_TASK.exec(text)?.[1];
    if (fence) {
      const end = closingLine(
        raw,
        index,
        'code block',
        index + 1,
        (line) => line.startsWith(fence) && /^(?:`+|~+)$/.test(line),
      );
      const block = raw.slice(index, end + 1).map((line) => line.trim());
      lines.push({ ...place, kind: 'code', text: block.join('\n') });
      index = end;
    } else if (text.startsWith('<!--')) {
      index = closingLine(raw, index, 'comment', index, (line) => line.includes('-->'));
      lines.push({ ...place, kind: 'blank', text: '' });
    } else if (renderedPrefix && (isInView || renderedPrefix === prefix)) {
      lines.push({ ...place, kind: 'break', text });
    } else {
      lines.push({ ...place, ...classify(text, raw[index + 1]?.trim() ?? '') });
    }
  }
  return lines;
}

function classify(text: string, next: string): Pick<Line, 'kind' | 'text' | 'box'> {
  if (!text || text.startsWith('>')) return { kind: 'blank', text: '' };
  if (RULE.test(text) || /^(?:#\s|##)/.test(text)) return { kind: 'break', text };
  const bullet = BULLET.exec(text)?.[0] ?? '';
  const box = BOX.exec(text.slice(bullet.length));
  if (!bullet && !box) return { kind: /^(?:=+|-{3,})$/.test(next) && !isLabel(text) ? 'break' : 'prose', text };
  const state = box?.[1] || box?.[2] ? 'ticked' : 'open';
  return { kind: 'item', text: text.slice(bullet.length + (box?.[0].length ?? 0)), ...(box && { box: state }) };
}

export function isLabel(text: string): boolean {
  return /^\**(?:done|check)\**:/i.test(text);
}

/** One that never closes would silently hide every item below it. */
function closingLine(
  raw: readonly string[],
  start: number,
  what: string,
  from: number,
  closes: (line: string) => boolean,
): number {
  for (let index = from; index < raw.length; index += 1) if (closes(raw[index]?.trim() ?? '')) return index;
  throw new AtrisError('usage', `The ${what} that opens on line ${start + 1} never closes; close it and import again.`);
}
