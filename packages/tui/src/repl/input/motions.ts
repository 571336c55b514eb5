import { graphemeAt, toCells, widthOf } from '../cells.ts';
import { type Draft, FOLD } from './draft.ts';

/** The offset to which a key would take the cursor. */
export type Motion = (draft: Draft) => number;

const WORD = /[\p{L}\p{N}_]/u;
const NOT_SPACE = /\S/;

export const left: Motion = ({ text, cursor }) => graphemeAt(text, cursor - 1).start;
export const right: Motion = ({ text, cursor }) => graphemeAt(text, cursor).end;
export const lineStart: Motion = ({ text, cursor }) => text.slice(0, cursor).lastIndexOf('\n') + 1;
export const lineEnd: Motion = ({ text, cursor }) => `${text}\n`.indexOf('\n', cursor);
export const wordLeft: Motion = (draft) => backOver(WORD, draft);
export const spaceLeft: Motion = (draft) => backOver(NOT_SPACE, draft);

export const wordRight: Motion = ({ text, cursor }) =>
  graphemeAt(text, cursor + wordLength(WORD, Array.from(text.slice(cursor))) - 1).end;

function backOver(word: RegExp, { text, cursor }: Draft): number {
  return graphemeAt(text, cursor - wordLength(word, Array.from(text.slice(0, cursor)).reverse())).start;
}

/** How far it is to the end of the first word. A folded paste is a word of its own. */
function wordLength(word: RegExp, characters: readonly string[]): number {
  let length = 0;
  let inWord = false;
  for (const character of characters) {
    if (character === FOLD) return inWord ? length : length + 1;
    if (word.test(character)) inWord = true;
    else if (inWord && !/\p{M}/u.test(character)) break;
    length += character.length;
  }
  return length;
}

export function columnOf(draft: Draft): number {
  return widthOf(toCells(draft.text.slice(lineStart(draft), draft.cursor)));
}

/** The offset nearest to `column` on the line above or below, if there is such a line. */
export function onNextLine(draft: Draft, step: -1 | 1, column: number): number | undefined {
  const cursor = step < 0 ? lineStart(draft) - 1 : lineEnd(draft) + 1;
  if (cursor < 0 || cursor > draft.text.length) return undefined;
  let offset = lineStart({ ...draft, cursor });
  let used = 0;
  for (const cell of toCells(draft.text.slice(offset, lineEnd({ ...draft, cursor })))) {
    if (used + Math.max(1, cell.width) > column) break;
    used += cell.width;
    offset += cell.text.length;
  }
  return offset;
}
