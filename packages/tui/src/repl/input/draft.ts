import { graphemeAt } from '../cells.ts';

/** Stands in the text for one folded paste. No key types it, and as a control character it is always its own grapheme. */
export const FOLD = '\0';

const MOST_PASTED_LINES = 10;
const MOST_PASTED_CHARACTERS = 800;
// Beyond these sizes, laying text out and even counting its lines would delay a key.
const MOST_EDITABLE_CHARACTERS = 4000;
const MOST_COUNTED_CHARACTERS = 500_000;

export interface Paste {
  readonly label: string;
  readonly text: string;
}

/** Text in which the nth `FOLD` stands for the nth paste. */
export interface Fragment {
  readonly text: string;
  readonly pastes: readonly Paste[];
}

export interface Draft extends Fragment {
  readonly cursor: number;
}

export const NOTHING: Fragment = { text: '', pastes: [] };

export function draftOf(text: string): Draft {
  const fragment = literal(text);
  return { ...fragment, cursor: fragment.text.length };
}

export function literal(text: string): Fragment {
  return text.length > MOST_EDITABLE_CHARACTERS || text.includes(FOLD) ? folded(text) : { text, pastes: [] };
}

export function pasted(text: string): Fragment {
  return text.length > MOST_PASTED_CHARACTERS || countLines(text) > MOST_PASTED_LINES ? folded(text) : literal(text);
}

function folded(text: string): Fragment {
  const lines = text.length > MOST_COUNTED_CHARACTERS ? 0 : countLines(text);
  const size = lines > 1 ? `${lines} lines` : `${text.length} characters`;
  return { text: FOLD, pastes: [{ label: `[pasted ${size}]`, text }] };
}

function countLines(text: string): number {
  return count(text, '\n') + (text.endsWith('\n') ? 0 : 1);
}

function count(text: string, character: string): number {
  let total = 0;
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) total++;
  return total;
}

export function unfold({ text, pastes }: Fragment): string {
  return text.split(FOLD).reduce((whole, part, index) => whole + part + (pastes[index]?.text ?? ''), '');
}

export function slice({ text, pastes }: Fragment, start: number, end = text.length): Fragment {
  return {
    text: text.slice(start, end),
    pastes: pastes.slice(count(text.slice(0, start), FOLD), count(text.slice(0, end), FOLD)),
  };
}

export function join(...fragments: Fragment[]): Fragment {
  return { text: fragments.map(({ text }) => text).join(''), pastes: fragments.flatMap(({ pastes }) => pastes) };
}

export function replace(draft: Draft, start: number, end: number, fragment: Fragment): Draft {
  const joined = join(slice(draft, 0, start), fragment, slice(draft, end));
  const cursor = start + fragment.text.length;
  // The text on both sides of the cursor may have become one grapheme.
  return { ...joined, cursor: cursor === 0 ? 0 : graphemeAt(joined.text, cursor - 1).end };
}
