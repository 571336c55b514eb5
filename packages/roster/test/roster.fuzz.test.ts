import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editRoster } from '../src/edit.ts';
import { parseRoster } from '../src/parse.ts';
import { Unreadable } from '../src/tools.ts';
import { writeWorkerLine } from '../src/worker-line.ts';
import { context, NAMES } from './support.ts';

const workersOf = (text, job = 'build') =>
  parseRoster(text, context)
    .jobs.get(job)
    ?.entries.flatMap(({ workers }) => workers) ?? [];

const worker = fc.record(
  {
    engine: fc.constantFrom(...NAMES),
    model: fc.stringMatching(/^[a-z][\w*~./-]{0,8}\d(?::[a-z]\d|\[1m\]|@\d{4})?$/),
    effort: fc.constantFrom('low', 'high', 'xhigh', 'max'),
    maxSeconds: fc.oneof(fc.integer({ min: 1, max: 604_800 }), fc.constantFrom(1200, 7200)),
    prep: fc.constantFrom('search', 'deep search'),
    until: fc
      .date({ min: new Date('2020-01-01'), max: new Date('2999-01-01'), noInvalidDate: true })
      .map((date) => date.toISOString().slice(0, 10)),
  },
  { requiredKeys: ['engine'], noNullPrototype: true },
);

test('workers are read back as they were written, however the file is laid out and saved', () => {
  const layout = fc.record({
    above: fc.constantFrom('', '# Ours\n\n', '---\ntitle: ours\n---\n', '```\n## build\n- tern\n```\n', '> - tern\n\n'),
    heading: fc.constantFrom('## build', '### Build:', '## **Build** ##', 'Build\n---', '##build', '## 1. Build'),
    bullet: fc.constantFrom('- ', '* ', '1. ', '\t- ', '• ', '-\u00a0', '- [ ] '),
    comma: fc.constantFrom(', ', ',', ' ; ', ',\u00a0', ',\n  ', '\n    - '),
    tail: fc.constantFrom('', '  ', '.', ' <!-- why -->', ' (cheap)', ' # cheap', '\n'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
  });
  fc.assert(
    fc.property(fc.array(worker, { minLength: 1, maxLength: 3 }), layout, (workers, parts) => {
      const lines = workers.map(
        (each) => parts.bullet + writeWorkerLine(each).replaceAll(', ', parts.comma) + parts.tail,
      );
      const text = [parts.above + parts.heading, ...lines].join('\n').replaceAll('\n', parts.newline);
      expect([workersOf(text), parseRoster(text, context).problems]).toEqual([workers, []]);
    }),
  );
});

const pieces = [
  ...['\n## build\n', '\n## review\n', '\n## team\n', '\n- wren', '\n- lark', '\nbuild: kite', '\n---\n', '\n```\n'],
  ...[', model: ', ', max: ', ' until ', ', backup kite', ', prep: ', 'm-1', '2031-01-02', 'Oct 3', '1h', ' high'],
  ...['<!--', '-->', '~~', '(like search)', 'constructor', ...'\n\r\t ,:()`*>#'],
];
const soup = fc.string({
  unit: fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 12 }, fc.string({ unit: 'grapheme', maxLength: 2 })),
  maxLength: 25,
  size: 'max',
});

test('in any text, each line of a job gives a worker or a warning', () => {
  fc.assert(
    fc.property(soup, (text) => {
      const { jobs, problems } = parseRoster(`## build\n${text}`, context);
      const silent = [...jobs.values()]
        .flatMap(({ entries }) => entries)
        .filter(({ index, workers }) => workers.length === 0 && !problems.some((problem) => problem.index === index));
      expect(silent).toEqual([]);
    }),
  );
});

test('in any text, a new lead leads and changes no other job, or is refused with a reason', () =>
  fc.assert(
    fc.asyncProperty(soup, async (text) => {
      const change = { job: 'build', kind: 'build', edit: { action: 'lead', worker: { engine: 'tern' } } };
      const after = await editRoster(Buffer.from(text), change, context).then(String, (error) => error);
      if (after instanceof Error) return void expect(after).toBeInstanceOf(Unreadable);
      expect([workersOf(after)[0], workersOf(after, 'review')]).toEqual([
        { engine: 'tern' },
        workersOf(text, 'review'),
      ]);
    }),
  ));

test('a field that a blank line parts from its worker is reported', () => {
  expect(parseRoster('## build\n- wren\n\n  max: 1h\n\nUntil 2031 we pay.', context).problems).toMatchObject([
    { index: 3, message: expect.stringContaining('belongs to no worker') },
  ]);
});

// In quadratic time, each of these would outlast the test.
test.each([
  ['one line', '- lark', ' (a'],
  ['a line that goes on and on', '- lark,\n', 'a name,\n'],
  ['a quotation that goes on and on', '> a\n', 'and more\n'],
  ['comments that never close', '', '<!--'],
])('1 MB of %s is read', (_, start, unit) => {
  const text = `## build\n- wren\n${start}${unit.repeat(1e6 / unit.length)}\n## review\n- kite\n`;
  expect([workersOf(text)[0], workersOf(text, 'review')]).toEqual([{ engine: 'wren' }, [{ engine: 'kite' }]]);
});
