import { isUtf8 } from 'node:buffer';
import { AtrisError, messageOf, readUntilOver } from '@atris/core';
import { BULLET, blankComments, LINE_END, type RenderedLine, renderedLines } from '@atris/roster';

const LIMIT_BYTES = 1024 * 1024;
const MOST_NOTES = 10_000;

export interface Note {
  /** From 1. */
  line: number;
  text: string;
}

export async function readNotes(stream: AsyncIterable<Uint8Array>): Promise<Note[]> {
  const bytes = await readUntilOver(stream, LIMIT_BYTES).catch((cause) => {
    throw new AtrisError('usage', `Cannot read the notes (${messageOf(cause)}).`, { cause });
  });
  if (bytes.length > LIMIT_BYTES) throw new AtrisError('usage', 'The notes are over the limit of 1 MB; split them.');
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new AtrisError('usage', 'The notes are not UTF-8 text; save them as UTF-8 and import them again.');
  const notes = parseNotes(new TextDecoder().decode(bytes));
  if (notes.length === 0)
    throw new AtrisError('usage', 'Found nothing to remember; write one memory a line or a bullet.');
  if (notes.length > MOST_NOTES)
    throw new AtrisError('usage', `There are ${notes.length} notes, and the limit is ${MOST_NOTES}; split them.`);
  return notes;
}

/** One for each bullet, with what is wrapped or nested below it, and one for each other line of text. */
function parseNotes(document: string): Note[] {
  // The rendered text would lose the backticks around commands and the stars in globs.
  const raw = blankComments(document).split(LINE_END);
  const notes: Note[] = [];
  let open: { bullet: RenderedLine; note: Note; lastIndex: number } | undefined;
  for (const line of renderedLines(document)) {
    const source = raw[line.index] ?? '';
    const text = (line.kind === 'bullet' ? source.replace(BULLET, '') : source).trim();
    // A line such as "Testing:" or "**Testing**" is a title, as a heading is.
    const isTitle = line.kind === 'heading' || (line.kind === 'prose' && /:\**$|^\*\*[^*]*\*\*$/.test(text));
    // One space is a slip of the hand, and too little to nest a line.
    const isNested =
      open && line.kind !== 'heading' && (line.depth > open.bullet.depth + 1 || isTabbedIn(raw, line, open.bullet));
    const isWrapped = line.kind === 'prose' && !isTitle && line.index - 1 === open?.lastIndex;
    if (open && (isNested || isWrapped)) {
      open.note.text += line.kind === 'bullet' ? `\n- ${text}` : ` ${text}`;
      open.lastIndex = line.index;
      continue;
    }
    const note = { line: line.index + 1, text };
    if (!isTitle && /[\p{L}\p{N}]/u.test(text)) notes.push(note);
    open = line.kind === 'bullet' && notes.at(-1) === note ? { bullet: line, note, lastIndex: line.index } : undefined;
  }
  return notes;
}

function isTabbedIn(raw: readonly string[], line: RenderedLine, above: RenderedLine): boolean {
  return line.depth > above.depth && raw[line.index]?.[line.depth - 1] === '\t';
}
