import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editRoster } from '../src/edit.ts';
import { parseRoster } from '../src/parse.ts';
import { context, NAMES } from './support.ts';

const change = (action, engine, more = {}) => ({
  job: 'build',
  kind: 'build',
  edit: { action, worker: { engine, ...more } },
});
const edited = async (text, edit) => (await editRoster(Buffer.from(text), edit, context)).toString();

test.each([
  ['', change('lead', 'wren'), '## build\n- wren\n'],
  ['## build\n- lark\n- wren, max: 1h\n', change('lead', 'wren'), '## build\n- wren\n- lark\n- wren, max: 1h\n'],
  ['## build\n- wren low\n', change('add', 'wren', { effort: 'high' }), '## build\n- wren low\n- wren, effort: high\n'],
  ['## build\n- wren, backup lark\n- kite\n', change('remove', 'wren'), '## build\n- lark\n- kite\n'],
  ['## Docs (ours)\n', { ...change('add', 'wren'), job: 'docs' }, '## Docs (ours) (like build)\n- wren\n'],
  ['## build\nReview\n---\n- kite\n', change('lead', 'wren'), '## build\n- wren\n\nReview\n---\n- kite\n'],
  ['## build\n* lark', change('lead', 'wren'), '## build\n* wren\n* lark'],
  [
    '## build\n- Wren, max: 1h <!-- why -->\n- lark\n',
    change('lead', 'wren', { model: 'w_1' }),
    '## build\n- wren, model: `w_1` <!-- why -->\n- lark\n',
  ],
  [
    '## build\n- lark\n- wren <!-- why -->\n- wren w-2\n',
    change('lead', 'wren'),
    '## build\n- wren\n- lark\n<!-- why -->\n- wren w-2\n',
  ],
  ['\uFEFF## build\r\n- lark', change('add', 'wren'), '\uFEFF## build\r\n- lark\r\n- wren'],
  ['## build\n- lark\n- kite\n', change('backup', 'wren'), '## build\n- lark\n- wren\n- kite\n'],
  ['## build\n- lark <!-- a\n- kite\n-->\n', change('add', 'wren'), '## build\n- lark <!-- a\n- kite\n-->\n- wren\n'],
  [
    '## build\n- lark\n-  WREN w-1 <!-- x -->\n',
    change('promote', 'wren'),
    '## build\n-  WREN w-1 <!-- x -->\n- lark\n',
  ],
  ['## build\n- wren w-1\n- lark\n- wren w-2\n', change('remove', 'wren'), '## build\n- lark\n'],
  ['# Us\n## build\nProse.\n- wren\n## review\n', change('remove', 'wren'), '# Us\nProse.\n## review\n'],
  ['# Us\n\n## team\n- a: build\n', change('lead', 'wren'), '# Us\n\n## build\n- wren\n\n## team\n- a: build\n'],
  [
    'build: lark, backup kite, max 2h\nreview: tern\n',
    change('lead', 'wren'),
    'review: tern\n\n## build\n- wren\n- lark, max: 2h\n- kite, max: 2h\n',
  ],
  ['## docs\n- lark\n', { ...change('add', 'wren'), job: 'docs' }, '## docs (like build)\n- lark\n- wren\n'],
])('%j, edited (case %#)', async (before, edit, after) => {
  expect(await edited(before, edit)).toBe(after);
});

test('a file that ends inside a code block is refused, not written to blindly', async () => {
  await expect(edited('```\n', change('lead', 'wren'))).rejects.toThrow('edit it by hand');
});

test('an edit does what it says, and leaves every other byte as it was', () => {
  const note = fc.constantFrom(
    '',
    'Some prose.',
    '> - kite',
    '<!-- - tern -->',
    '<!--\n- tern\n-->',
    '```\n- tern\n```',
    'caf\xe9, not UTF-8',
    '- no such tool',
    '  ',
  );
  const bullet = fc
    .tuple(
      fc.constantFrom('- ', '* ', '1. ', '  + '),
      fc.constantFrom(...NAMES),
      fc.constantFrom('', ' m-1', ', max: 1h  '),
    )
    .map((parts) => parts.join(''));
  const body = fc.array(fc.oneof(note, bullet), { maxLength: 6 });
  const file = fc.record({
    above: body,
    own: body,
    below: body,
    mark: fc.constantFrom('', '\xef\xbb\xbf'),
    newline: fc.constantFrom('\n', '\r\n'),
  });
  const workersOf = (bytes, job) =>
    parseRoster(new TextDecoder().decode(bytes), context)
      .jobs.get(job)
      ?.entries.flatMap(({ workers }) =>
        workers.map(({ engine, model, maxSeconds }) => `${engine}${model ?? maxSeconds ?? ''}`),
      ) ?? [];

  return fc.assert(
    fc.asyncProperty(
      file,
      fc.constantFrom('lead', 'add', 'promote', 'remove', 'clear'),
      fc.constantFrom(...NAMES),
      async (parts, action, engine) => {
        const text = (lines) =>
          lines
            .map((line) => `${line}\n`)
            .join('')
            .replaceAll('\n', parts.newline);
        const [above, below] = [parts.mark + text(['## search', ...parts.above]), text(['## review', ...parts.below])];
        const before = Buffer.from(above + text(['## build', ...parts.own]) + below, 'latin1');
        const old = workersOf(before, 'build');
        const isTool = (name) => name.startsWith(engine);
        fc.pre(old.some(isTool) || !['promote', 'remove'].includes(action));
        const after = await editRoster(before, change(action, engine), context);

        const bytes = after.toString('latin1');
        expect([bytes.startsWith(above), bytes.endsWith(below)]).toEqual([true, true]);
        const untouched = (line) =>
          (line !== '' || old.length > 0) &&
          !new RegExp(`^\\s*\\S+ (${engine}|no such|build)`).test(line) &&
          (action !== 'clear' || !/^\s*(?:[*+]|1\.|-) \w/.test(line));
        const linesOf = (all) => all.slice(above.length, -below.length).split(parts.newline).filter(untouched);
        expect(linesOf(bytes)).toEqual(linesOf(before.toString('latin1')));

        const others = old.filter((name) => name !== engine);
        const expected = {
          lead: [engine, ...(old[0] && isTool(old[0]) ? old.slice(1).filter((name) => name !== engine) : others)],
          add: old.includes(engine) ? old : [...old, engine],
          promote: [old.find(isTool), ...old.toSpliced(old.findIndex(isTool), 1)],
          remove: old.filter((name) => !isTool(name)),
          clear: [],
        };
        expect(workersOf(after, 'build')).toEqual(expected[action]);
        expect(workersOf(after, 'search')).toEqual(workersOf(before, 'search'));
      },
    ),
  );
});
