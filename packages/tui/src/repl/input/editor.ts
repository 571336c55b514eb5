import { type Draft, draftOf, type Fragment, join, literal, NOTHING, pasted, replace, slice, unfold } from './draft.ts';
import type { Key } from './keys.ts';
import {
  columnOf,
  left,
  lineEnd,
  lineStart,
  type Motion,
  onNextLine,
  right,
  spaceLeft,
  wordLeft,
  wordRight,
} from './motions.ts';

export interface Editor {
  readonly draft: Draft;
  readonly history: readonly string[];
  /** The history entry on show. One past the last is the new text. */
  readonly position: number;
  /** What was left at other positions, so that browsing loses no edit. */
  readonly parked: Readonly<Record<number, Draft>>;
  /** Whether the text came from the history and has not changed since. */
  readonly recalled: boolean;
  readonly undoable: readonly Draft[];
  readonly killed: Fragment;
  /** What the last key began and a like key continues: one undo step, one kill, or travel along one column. */
  readonly streak: 'typing' | 'killing' | { readonly column: number } | undefined;
}

type Action = (editor: Editor) => Editor;

const MOST_UNDO_STEPS = 200;

const BINDINGS: readonly (readonly [chords: readonly string[], action: Action])[] = [
  [['left', 'ctrl-b'], move(left)],
  [['right', 'ctrl-f'], move(right)],
  [['home', 'ctrl-a'], move(lineStart)],
  [['end', 'ctrl-e'], move(lineEnd)],
  [['alt-b', 'alt-left', 'ctrl-left'], move(wordLeft)],
  [['alt-f', 'alt-right', 'ctrl-right'], move(wordRight)],
  [['up', 'ctrl-p'], travel(-1)],
  [['down', 'ctrl-n'], travel(1)],
  [['backspace'], erase(left)],
  [['delete', 'ctrl-d'], erase(right)],
  [['ctrl-w'], kill(spaceLeft)],
  [['alt-backspace'], kill(wordLeft)],
  [['alt-d', 'alt-delete', 'ctrl-delete'], kill(wordRight)],
  // At the edge of a line these take the line break, so that repeating them clears line after line.
  [['ctrl-u'], kill((draft) => Math.min(lineStart(draft), left(draft)))],
  [['ctrl-k'], kill((draft) => Math.max(lineEnd(draft), right(draft)))],
  [['ctrl-y'], (editor) => insert(editor, editor.killed)],
  [['ctrl-_'], undo],
  [['enter', 'alt-enter', 'alt-return'], (editor) => insert(editor, literal('\n'))],
];

/** `history` is oldest first. */
export function emptyEditor(history: readonly string[] = []): Editor {
  return editorWith('', history);
}

export function editorWith(text: string, history: readonly string[] = []): Editor {
  return {
    draft: draftOf(text),
    history,
    position: history.length,
    parked: {},
    recalled: false,
    undoable: [],
    killed: NOTHING,
    streak: undefined,
  };
}

export function edit(editor: Editor, key: Key): Editor {
  if (key.name === 'paste') return insert(editor, pasted(key.text));
  const chord = `${key.ctrl ? 'ctrl-' : ''}${key.meta ? 'alt-' : ''}${key.name}`;
  const action = BINDINGS.find(([chords]) => chords.includes(chord))?.[1];
  if (action) return action(editor);
  return key.text && !key.ctrl && !key.meta ? typeText(editor, key.text) : editor;
}

/** The text to send, with every paste in full. */
export function textOf(editor: Editor): string {
  return unfold(editor.draft);
}

export function isEmpty(editor: Editor): boolean {
  return editor.draft.text === '';
}

/** Replaces part of the text, as one step to undo. */
export function change(editor: Editor, start: number, end: number, fragment: Fragment): Editor {
  if (start === end && fragment.text === '') return editor;
  return {
    ...editor,
    draft: replace(editor.draft, start, end, fragment),
    undoable: [...editor.undoable.slice(1 - MOST_UNDO_STEPS), editor.draft],
    recalled: false,
    streak: undefined,
  };
}

function insert(editor: Editor, fragment: Fragment): Editor {
  return change(editor, editor.draft.cursor, editor.draft.cursor, fragment);
}

function typeText(editor: Editor, text: string): Editor {
  const typed = insert(editor, literal(text));
  const continuesWord = editor.streak === 'typing' && text !== ' ';
  return { ...typed, undoable: continuesWord ? editor.undoable : typed.undoable, streak: 'typing' };
}

function move(motion: Motion): Action {
  return (editor) => ({ ...editor, draft: { ...editor.draft, cursor: motion(editor.draft) }, streak: undefined });
}

function erase(motion: Motion): Action {
  return (editor) => change(editor, ...reach(editor.draft, motion), NOTHING);
}

function kill(motion: Motion): Action {
  return (editor) => {
    const [start, end] = reach(editor.draft, motion);
    if (start === end) return editor;
    const taken = slice(editor.draft, start, end);
    const earlier = editor.streak === 'killing' ? editor.killed : NOTHING;
    const killed = start < editor.draft.cursor ? join(taken, earlier) : join(earlier, taken);
    return { ...change(editor, start, end, NOTHING), killed, streak: 'killing' };
  };
}

function reach(draft: Draft, motion: Motion): [start: number, end: number] {
  const target = motion(draft);
  return [Math.min(draft.cursor, target), Math.max(draft.cursor, target)];
}

function undo(editor: Editor): Editor {
  const draft = editor.undoable.at(-1);
  return draft ? { ...editor, draft, undoable: editor.undoable.slice(0, -1), streak: undefined } : editor;
}

function travel(step: -1 | 1): Action {
  return (editor) => {
    const column = typeof editor.streak === 'object' ? editor.streak.column : columnOf(editor.draft);
    const cursor = onNextLine(editor.draft, step, column);
    if (cursor === undefined) return recall(editor, editor.position + step);
    return { ...editor, draft: { ...editor.draft, cursor }, streak: { column } };
  };
}

function recall(editor: Editor, position: number): Editor {
  const { history, parked } = editor;
  if (position < 0 || position > history.length) return editor;
  return {
    ...editor,
    draft: parked[position] ?? draftOf(history[position] ?? ''),
    position,
    parked: editor.recalled && !parked[editor.position] ? parked : { ...parked, [editor.position]: editor.draft },
    recalled: position < history.length,
    undoable: [],
    streak: undefined,
  };
}
