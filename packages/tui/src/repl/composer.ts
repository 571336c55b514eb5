import { oneLine, type Paint } from '../text.ts';
import type { CommandInfo } from './host.ts';
import { type Editor, edit, emptyEditor, isEmpty, textOf } from './input/editor.ts';
import type { Key } from './input/keys.ts';
import { layOutEditor } from './input/layout.ts';
import { accept, type Suggestion, suggest } from './input/typeahead.ts';
import { nameOfKey, withPromptSign } from './key-hints.ts';
import type { Size } from './screen.ts';

const MOST_SUGGESTIONS_SHOWN = 7;

/** The input, with its typeahead. */
export class Composer {
  readonly #paint: Paint;
  #sources: { commands: readonly CommandInfo[]; files: readonly string[] } = { commands: [], files: [] };
  #history: readonly string[];
  #editor: Editor;
  #suggestions: Suggestion[] = [];
  #selected = 0;

  constructor(paint: Paint, history: readonly string[]) {
    this.#paint = paint;
    this.#history = history;
    this.#editor = emptyEditor(history);
  }

  get isEmpty(): boolean {
    return isEmpty(this.#editor);
  }

  get isSuggesting(): boolean {
    return this.#suggestions.length > 0;
  }

  offer(sources: { commands?: readonly CommandInfo[]; files?: readonly string[] }): void {
    this.#sources = { ...this.#sources, ...sources };
    if (!this.isSuggesting) this.#set(this.#editor);
  }

  /** What it held stays in this session's history, so that Up brings it back. */
  clear(): string {
    const text = textOf(this.#editor);
    if (text.trim()) this.#history = [...this.#history.filter((entry) => entry !== text), text];
    this.#set(emptyEditor(this.#history));
    return text;
  }

  /** Returns the text, when the key sends it. */
  onKey(key: Key): string | undefined {
    const name = nameOfKey(key);
    const count = this.#suggestions.length;
    const chosen = this.#suggestions[this.#selected];
    if (chosen && (name === 'up' || name === 'down'))
      this.#selected = (this.#selected + (name === 'up' ? count - 1 : 1)) % count;
    else if (name === 'escape') this.#suggestions = [];
    else if (chosen && name === 'tab') this.#set(accept(this.#editor, chosen));
    else if (name === 'return') return this.#onEnter(chosen);
    else this.#set(edit(this.#editor, key));
    return undefined;
  }

  lines({ columns, rows }: Size, placeholder: string): string[] {
    const paint = this.#paint;
    const height = Math.max(1, Math.min(10, rows >> 1));
    return [
      ...withPromptSign(paint, layOutEditor(this.#editor, { width: columns - 3, height, paint, placeholder })),
      ...this.#menu(rows - height),
    ];
  }

  /** Enter runs the chosen command, and completes a file unless it is typed in full. */
  #onEnter(chosen: Suggestion | undefined): string | undefined {
    if (!chosen) return this.clear();
    const typed = textOf(this.#editor).trim();
    const completed = accept(this.#editor, chosen);
    if (textOf(completed).trim() === typed) return this.clear();
    this.#set(completed);
    return chosen.insert.startsWith('/') ? this.clear().trim() : undefined;
  }

  #menu(room: number): string[] {
    const count = Math.max(1, Math.min(MOST_SUGGESTIONS_SHOWN, room - 2));
    const first = Math.max(0, this.#selected - count + 1);
    const shown = this.#suggestions
      .slice(first, first + count)
      .map(({ label, description }) => [oneLine(label), oneLine(description)] as const);
    const width = Math.min(32, Math.max(0, ...shown.map(([label]) => label.length)));
    return shown.map(([label, description], index) => {
      const isSelected = first + index === this.#selected;
      const name = `${isSelected ? '▸' : ' '} ${label.padEnd(width)}`;
      return `${isSelected ? this.#paint('cyan', name) : name}  ${this.#paint('dim', description)}`;
    });
  }

  #set(editor: Editor): void {
    this.#editor = editor;
    this.#suggestions = suggest(editor, this.#sources);
    this.#selected = 0;
  }
}
