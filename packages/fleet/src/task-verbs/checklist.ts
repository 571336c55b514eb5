import { isLabel, type Line, readLines } from './checklist-lines.ts';

export interface ChecklistItem {
  line: number;
  /** With its continuation lines. */
  title: string;
  /** Ticked or struck through. */
  isClosed: boolean;
  /** The item that it is nested in. */
  parent: ChecklistItem | undefined;
}

export interface Checklist {
  /** In the file's order, so a parent comes before its children. */
  items: ChecklistItem[];
  /** The lines of bullets that have no box, in a file where others do. */
  unboxed: number[];
}

/** In a file with boxes, those are the items and other bullets are details. In one without, every bullet is an item. */
export function parseChecklist(document: string, prefix: string): Checklist {
  const lines = readLines(document, prefix);
  const hasBoxes = lines.some(({ box, text }) => box && text);
  const checklist: Checklist = { items: [], unboxed: [] };
  const nest: { indent: number; item: ChecklistItem }[] = [];
  let previous: Line | undefined;
  let lastText = '';
  for (const line of lines) {
    const { kind, indent, text, box, number } = line;
    const before = previous;
    previous = line;
    if (kind === 'break') nest.length = 0;
    if (kind === 'break' || !text) continue;
    const followsCheck = /check\**:\**$/i.test(lastText.slice(-20));
    lastText = text;
    if (!continuesAbove(line, before)) {
      // One space is a slip of the hand, and too little to nest an item.
      const margin = kind === 'item' ? 1 : 0;
      while (nest.length > 0 && indent <= (nest.at(-1)?.indent ?? 0) + margin) nest.pop();
    }
    const parent = nest.at(-1)?.item;
    if (kind === 'item' && (box || !hasBoxes) && !(parent && isLabel(text))) {
      const item = { line: number, title: text, isClosed: box === 'ticked' || /^~~.+~~$/.test(text), parent };
      checklist.items.push(item);
      nest.push({ indent, item });
    } else if (!parent) {
      if (kind === 'item') checklist.unboxed.push(number);
    } else if (kind !== 'code' || followsCheck) {
      parent.title += `\n${kind === 'item' && !isLabel(text) ? '- ' : ''}${text}`;
    }
  }
  return checklist;
}

/** Whether it belongs to the item just above though it is not indented. A title such as "Later:" does not. */
function continuesAbove({ kind, text, indent, box }: Line, before: Line | undefined): boolean {
  if (box || !before?.text || (indent > 0 && indent < before.indent)) return false;
  if (isLabel(text)) return indent <= before.indent;
  return kind === 'code' ? isLabel(before.text) : kind === 'prose' && !/:\**$|^\*\*.*\*\*$/.test(text);
}
