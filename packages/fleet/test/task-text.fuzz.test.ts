import { Secrets } from '@atris/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTaskSpec, plainText } from '../src/task-spec.ts';
import { parseChecklist } from '../src/task-verbs/checklist.ts';

const soup = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20, size: 'max' });
const CODES = ['\x1b[1m', '\x1b[', '0m', '\x1b', '\x1b]0;', '\x07', '\x9b', '\b', '\0'];

test('a title reads the same before and after it is stored', () => {
  const secrets = new Secrets({});
  fc.assert(
    fc.property(
      soup(...CODES, 'Fix it.', '\nChe', 'ck: true', ' check: ', ' Done: ', '```', ...'`\n\r\t '),
      (title) => {
        expect(parseTaskSpec(secrets.mask(plainText(title).trim()))).toEqual(parseTaskSpec(title));
      },
    ),
  );
});

test('a colour code hides no check, wherever it stands', () => {
  const title = 'Fix it. Check: npm test';
  fc.assert(
    fc.property(
      fc.nat(title.length),
      fc.constantFrom('\x1b[0m', '\x1b[38;5;9m', '\x1b]0;a\x07', '\x1b]8;;\x1b\\', '\b'),
      (at, code) => {
        expect(parseTaskSpec(title.slice(0, at) + code + title.slice(at))).toEqual(parseTaskSpec(title));
      },
    ),
  );
});

test('a checklist gives the same tasks however it is laid out and saved', () => {
  const words = fc.stringMatching(/^[A-Z][a-zé]{2,6}( [a-z]{1,6}){0,3}$/);
  const item = fc.record({ words, isClosed: fc.boolean(), isNested: fc.boolean(), hasCheck: fc.boolean() });
  const layout = fc.record({
    above: fc.constantFrom(
      '',
      '\uFEFF',
      '# Plan\n',
      '---\ntags:\n- a\n---\n',
      '<!--\n- [ ] no\n-->\n',
      '```\n- [ ] no\n```\n',
    ),
    bullet: fc.constantFrom('- ', '* ', '1. ', 'a) ', '•\t', '-\u00a0', '-', '', '\x1b[1m-\x1b[0m '),
    boxes: fc.constantFrom(['[ ] ', '[x] '], ['[]', '[X]'], ['☐ ', '✅ ']),
    indent: fc.constantFrom('  ', '    ', '\t'),
    check: fc.constantFrom(
      'Check: make all',
      'Check:\u00a0make\u00a0all',
      '- **Check:** `make all`',
      'Check:\n```sh\nmake all\n```',
    ),
    newline: fc.constantFrom('\n', '\r\n', '\r', '  \n', '\n\n'),
  });
  fc.assert(
    fc.property(fc.array(item, { minLength: 1, maxLength: 5 }), layout, (items, parts) => {
      const isChild = (at) => at > 0 && items[at].isNested;
      const lines = items.flatMap(({ words, isClosed, hasCheck }, at) => {
        const margin = isChild(at) ? parts.indent : '';
        const details = hasCheck ? parts.check.split('\n').map((line) => margin + parts.indent + line) : [];
        return [margin + parts.bullet + parts.boxes[Number(isClosed)] + words, ...details];
      });
      const read = parseChecklist(parts.above + lines.join(parts.newline), 'APP').items;
      expect(read.map(({ title, isClosed, parent }) => [parseTaskSpec(title), isClosed, Boolean(parent)])).toEqual(
        items.map(({ words, isClosed, hasCheck }, at) => [
          { work: words, done: null, check: hasCheck ? 'make all' : null },
          isClosed,
          isChild(at),
        ]),
      );
    }),
  );
});

test('an item above any text is imported, or the list is refused with a line', () => {
  const noise = soup(...CODES, '- ', '[ ] ', '[x]', '```', '<!--', '-->', '---', 'Check:', 'word', ...'\n\n\r\t #>');
  fc.assert(
    fc.property(noise, (text) => {
      let items;
      try {
        ({ items } = parseChecklist(`- [ ] First\n${text}`, 'APP'));
      } catch (error) {
        return void expect(error).toMatchObject({ code: 'usage', message: expect.stringMatching(/on line \d+/) });
      }
      expect(items[0]).toMatchObject({ line: 1, title: expect.stringMatching(/^First/), isClosed: false });
    }),
  );
});

// These took quadratic time, or overflowed the stack.
test.each([
  [' Check: ```', '\n', 'x', 8e6],
  [' Check: ```\n', 'make all\n', '```', 2e6],
  ['\x1b]', 'a;', '', 8e6],
  ['', ' Done: it works', '', 2e6],
])('a title of %j and megabytes of %j is read', (start, unit, end, size) => {
  expect(parseTaskSpec(`Fix it${start}${unit.repeat(size / unit.length)}${end}`).work).toMatch(/^Fix it/);
});
