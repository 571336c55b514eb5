import type { Scope, ScopeAnswer } from '@atris/sdk';
import { dollars, plural } from '../figures.ts';
import { workerName } from '../stage-views.ts';
import { indent, inert, oneLine, type Paint } from '../text.ts';
import type { Question, Reply } from './asking.ts';
import { type Editor, edit, editorWith, textOf } from './input/editor.ts';
import type { Key } from './input/keys.ts';
import { layOutEditor } from './input/layout.ts';
import { keyHints, nameOfKey, withPromptSign } from './key-hints.ts';
import type { Screen, Size } from './screen.ts';

const PREVIEW_ROWS = 4;

/** Shows what a turn will run, and lets the person run it, edit it or cancel it. */
export class ScopeReview implements Question<ScopeAnswer> {
  readonly refusal: ScopeAnswer = { kind: 'cancel' };
  readonly #scope: Scope;
  readonly #screen: Screen;
  readonly #paint: Paint;
  /** What the worker gets beyond the prompt itself. */
  readonly #added: string[];
  #editor: Editor | undefined;

  constructor(scope: Scope, screen: Screen, paint: Paint) {
    this.#scope = scope;
    this.#screen = screen;
    this.#paint = paint;
    this.#added = scope.enhanced
      .slice(scope.original.length)
      .split('\n')
      .filter((line) => line.trim());
  }

  onKey(key: Key): Reply<ScopeAnswer> {
    const name = nameOfKey(key);
    if (this.#editor) return this.#onEditKey(this.#editor, key, name);
    if (name === 'return' || name === 'y') return { answer: { kind: 'run' } };
    if (name === 'escape' || name === 'n') return { answer: this.refusal };
    if (name === 'e') this.#editor = editorWith(this.#scope.original);
    // It may be taller than the terminal, so it goes where it can be scrolled.
    if (name === 'ctrl-o')
      this.#screen.print(this.#paint('bold', 'The enhanced prompt'), indent(inert(this.#scope.enhanced)), '');
    return name === 'e' ? 'taken' : undefined;
  }

  lines({ columns, rows }: Size): string[] {
    const paint = this.#paint;
    if (this.#editor) {
      const text = layOutEditor(this.#editor, { width: columns - 3, height: Math.max(1, rows - 6), paint });
      return [
        paint('bold', 'Edit the prompt'),
        ...withPromptSign(paint, text),
        keyHints(paint, [
          ['Enter', 'run'],
          ['Ctrl-J', 'new line'],
          ['Esc', 'leave the edit'],
        ]),
      ];
    }
    const { original, tier, tasks } = this.#scope;
    const field = (label: string, text: string): string => `  ${paint('dim', label.padEnd(10))}${oneLine(text, 400)}`;
    const preview = Math.max(0, Math.min(PREVIEW_ROWS, rows - 10));
    const more = this.#added.length - preview;
    const enhanced = [
      this.#added.length > 0 ? 'the same, and then:' : 'the same',
      ...this.#added.slice(0, preview),
      ...(more > 0 && preview > 0 ? [`and ${plural(more, 'more line')}`] : []),
    ];
    return [
      paint('bold', 'Review the scope'),
      field('Prompt', original),
      ...enhanced.map((line, index) => field(index === 0 ? 'Enhanced' : '', line)),
      ...(tasks.length > 0
        ? [field('Plan', `${plural(tasks.length, 'task')}: ${tasks.map(({ title }) => title).join('; ')}`)]
        : []),
      field('Model', workerName(this.#scope)),
      field('Tier', tier),
      field('Cost', describeEstimate(this.#scope)),
      keyHints(paint, [
        ['Enter', 'or y runs'],
        ['e', 'edits'],
        ['Esc', 'or n cancels'],
        ['Ctrl-O', 'expands'],
      ]),
    ];
  }

  #onEditKey(editor: Editor, key: Key, name: string): Reply<ScopeAnswer> {
    if (name === 'return')
      return textOf(editor).trim() ? { answer: { kind: 'edit', prompt: textOf(editor) } } : 'taken';
    this.#editor = name === 'escape' ? undefined : edit(editor, key);
    return 'taken';
  }
}

function describeEstimate({ estimate }: Scope): string {
  if (!estimate) return 'unknown: this worker has no price and no earlier cost here';
  return estimate.from === 'history'
    ? `an estimated ${dollars(estimate.usd)}, from its recent turns`
    : `at least an estimated ${dollars(estimate.usd)}, for the prompt alone`;
}
