import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { type Editor, edit, editorWith, emptyEditor, isEmpty, textOf } from '../src/repl/input/editor.ts';
import type { Key } from '../src/repl/input/keys.ts';
import { layOutEditor } from '../src/repl/input/layout.ts';
import { accept, suggest } from '../src/repl/input/typeahead.ts';
import { painter } from '../src/text.ts';

const paint = painter({});
const BARE: Key = { name: '', ctrl: false, meta: false, shift: false, text: '' };
const LOG = 'line\n'.repeat(240);

/** A chord such as `ctrl-a`, or one character to type. */
function toKey(chord: string): Key {
  if (!/^[a-z]{2}/.test(chord)) return { ...BARE, text: chord };
  return {
    ...BARE,
    name: chord.split('-').at(-1) ?? '',
    ctrl: chord.startsWith('ctrl'),
    meta: chord.startsWith('alt'),
  };
}
const press = (editor: Editor, chords: string) => (chords.match(/\S+/g) ?? []).map(toKey).reduce(edit, editor);
const paste = (editor: Editor, text: string) => edit(editor, { ...BARE, name: 'paste', text });
const show = (editor: Editor, width = 80, height = 9) =>
  layOutEditor(editor, { width, height, paint, placeholder: 'Ask' }).map((row) =>
    row.replace('\x1b[7m', '|').replace('\x1b[27m', '').trimEnd(),
  );

describe('editing', () => {
  test.each([
    ['ab', 'left x', 'ax|b'],
    ['ab', 'home backspace ctrl-d', '|b'],
    ['a', 'enter b alt-return', 'a\nb\n|'],
    ['a👨‍👩‍👧e\u0301', 'backspace backspace', 'a|'],
    ['🇫🇷🇩🇪', 'left', '🇫🇷|🇩🇪'],
    ['one two.three', 'alt-b ctrl-left', 'one |two.three'],
    ['one two', 'ctrl-a alt-f alt-d', 'one|'],
    ['see a/b.ts', 'ctrl-w', 'see |'],
    ['see a/b.ts', 'alt-backspace', 'see a/b.|'],
    ['a b c', 'ctrl-w ctrl-w ctrl-y ctrl-y', 'a b cb c|'],
    ['a\nb', 'ctrl-u ctrl-u', 'a|'],
    ['a\nb', 'up ctrl-k', 'a|b'],
    ['a', 'x y ctrl-u ctrl-_', 'axy|'],
    ['a', 'x y ctrl-_', 'a|'],
    ['abcde\na\nabcd', 'up up', 'abcd|e\na\nabcd'],
    ['日本語\nabcd', 'ctrl-p', '日本|語\nabcd'],
    ['a', 'ctrl-g alt-x tab', 'a|'],
  ])('%j then %s', (text, chords, shown) => {
    expect(show(press(editorWith(text), chords)).join('\n')).toBe(shown);
  });

  test.each([
    ['up', 'b\nc'],
    ['up up', 'b\nc'],
    ['up up up up', 'a'],
    ['up up up down down down', 'draft'],
    ['up x down up', 'b\ncx'],
  ])('history: %s', (chords, text) => {
    expect(textOf(press(editorWith('draft', ['a', 'b\nc']), chords))).toBe(text);
  });

  test('a large paste is one unit, and its label is only a label', () => {
    const editor = paste(emptyEditor(), LOG);
    expect(show(editor)).toEqual(['[pasted 240 lines]|']);
    expect(isEmpty(press(editor, 'backspace'))).toBe(true);
    expect(textOf(press(editor, 'ctrl-w ctrl-y ctrl-y'))).toBe(LOG + LOG);
    expect(textOf([...'[pasted 240 lines]'].map(toKey).reduce(edit, editor))).toBe(`${LOG}[pasted 240 lines]`);
    expect(textOf(press(paste(editor, 'x'.repeat(801)), 'home delete'))).toBe('x'.repeat(801));
  });

  test.each([
    ['a huge paste', LOG.repeat(7000), 'left right x backspace'],
    ['a huge history entry', '', 'up down'],
    ['a huge history entry, from inside', '', 'up alt-b alt-f down'],
  ])('keys stay quick with %s', (_, text, chords) => {
    let editor = paste(emptyEditor([LOG.repeat(7000)]), text);
    const started = performance.now();
    for (let round = 0; round < 100; round++) {
      editor = press(editor, chords);
      show(editor);
    }
    expect((performance.now() - started) / 100).toBeLessThan(5);
  });
});

describe('layout', () => {
  test.each([
    ['', 9, 3, ['|Ask']],
    ['one two three', 9, 3, ['one two', 'three|']],
    ['日本語', 5, 3, ['日本', '語|']],
    ['a\tb\x1b[2J', 20, 3, ['a    b␛[2J|']],
    ['1\n2\n3\n4', 9, 2, ['3', '4|']],
  ])('%j in %i by %i', (text, width, height, rows) => {
    expect(show(editorWith(text), width, height)).toEqual(rows);
  });
});

describe('after any keys', () => {
  const chords =
    'left right up down home end backspace delete enter alt-b alt-f alt-d ctrl-w ctrl-u ctrl-k ctrl-y ctrl-_';
  const keys = fc.oneof(
    fc.constantFrom(...chords.split(' '), 'a', ' ', '日', '😀', '\u0301', '\u200d', '🇫').map(toKey),
    fc.constantFrom(LOG, 'a\tb\nc', '\0', '\x1b[2J\x9b\u202e', 'a b').map((text) => ({ ...BARE, name: 'paste', text })),
  );
  const editors = fc.array(keys, { size: 'medium' }).map((all) => all.reduce(edit, emptyEditor(['a\nb', LOG])));

  test('the rows fit, hold one cursor and are harmless', () => {
    const holds = fc.property(
      editors,
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1, max: 5 }),
      (editor, width, height) => {
        const rows = layOutEditor(editor, { width, height, paint });
        expect(rows.length).toBeLessThanOrEqual(height);
        expect(Math.max(...rows.map((row) => stringWidth(stripVTControlCharacters(row))))).toBeLessThanOrEqual(width);
        expect(rows.join('').match(/\p{Cc}(?:\[\d+m)?/gu)).toEqual(['\x1b[7m', '\x1b[27m']);
      },
    );
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });

  test('undo and yank bring back what a kill took', () => {
    const holds = fc.property(editors, fc.constantFrom('ctrl-w', 'ctrl-u', 'ctrl-k', 'alt-d'), (start, chord) => {
      const editor = press(start, 'left');
      const cut = press(editor, chord);
      fc.pre(cut !== editor);
      expect(textOf(press(cut, 'ctrl-_'))).toBe(textOf(editor));
      expect([...textOf(press(cut, 'ctrl-y'))].sort()).toEqual([...textOf(editor)].sort());
    });
    fc.assert(holds, { seed: 1, numRuns: 100 });
  });
});

describe('typeahead', () => {
  const sources = {
    commands: ['reengine', 'engine doctor', 'engine'].map((name) => ({ name, description: '' })),
    files: ['r/u/n.ts', 'run/index.ts', 'src/rerun.ts', 'src/runner.ts', 'src/run.ts', 'my notes.md'],
  };

  test.each([
    ['/engine', ['/engine', '/engine doctor', '/reengine']],
    ['/engine d', ['/engine doctor']],
    ['/engine ', []],
    [' /engine', []],
    ['/engine @Run', ['@src/run.ts', '@src/runner.ts', '@src/rerun.ts', '@run/index.ts', '@r/u/n.ts']],
    ['@notes', ['@"my notes.md"']],
    ['@"my n', ['@"my notes.md"']],
    ['me@run', []],
    ['@[(', []],
  ])('%j', (text, inserts) => {
    expect(suggest(editorWith(text), sources).map(({ insert }) => insert)).toEqual(inserts);
  });

  test.each([
    ['/engine d', '', '/engine doctor |'],
    ['see @runner now', 'alt-b left left', 'see @src/runner.ts |now'],
  ])('accepting in %j', (text, chords, shown) => {
    const editor = press(editorWith(text), chords);
    expect(suggest(editor, sources).map((suggestion) => show(accept(editor, suggestion)))).toEqual([[shown]]);
  });

  test('a recalled entry gets none until it is changed', () => {
    const editor = press(emptyEditor(['/engine']), 'up');
    expect(suggest(editor, sources)).toEqual([]);
    expect(suggest(press(editor, 'backspace'), sources)).toHaveLength(3);
  });

  test('at most 50 are offered', () => {
    const files = Array.from({ length: 30_000 }, (_, index) => `src/file${index}.ts`);
    expect(suggest(editorWith('@file'), { commands: [], files })).toHaveLength(50);
  });
});
