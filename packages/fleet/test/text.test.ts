import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTaskSpec } from '../src/task-spec.ts';
import { withTasks } from '../src/todo-view.ts';

test.each([
  ['Fix it. Done: it works. Check: npm test', 'Fix it.', 'it works.', 'npm test'],
  ['Fix it Check: `npm test` Done: it works', 'Fix it', 'it works', 'npm test'],
  ['Fix it\r\n\r\n- **Done:** it works\r\n- **Check:** npm test\r\n', 'Fix it', 'it works', 'npm test'],
  ['Fix it. check: npm test.', 'Fix it.', null, 'npm test'],
  ['Fix it. CHECK: go test ./...', 'Fix it.', null, 'go test ./...'],
  ['Fix it\nCheck: pytest .\nKeep the API.', 'Fix it\n\nKeep the API.', null, 'pytest .'],
  ['Fix it\nCheck:\n```sh\nmake\nmake test\n```', 'Fix it', null, 'make && make test'],
  ['Speed up the type check: it is slow', 'Speed up the type check: it is slow', null, null],
  ['Fix this:\n```\nCheck: rm x\n```', 'Fix this:\n```\nCheck: rm x\n```', null, null],
])('%j', (title, work, done, check) => {
  expect(parseTaskSpec(title)).toEqual({ work, done, check });
});

test('a title is read back from its parts, and any text parses', () => {
  const words = fc.stringMatching(/^[a-z]+( [a-z]+){0,4}$/);
  fc.assert(
    fc.property(words, words, words, fc.constantFrom(' ', '\n', '\r\n'), (work, done, check, gap) => {
      expect(parseTaskSpec(`${work}${gap}Done: ${done}${gap}Check: ${check}`)).toEqual({ work, done, check });
    }),
  );
  const noise = fc.array(fc.oneof(fc.constantFrom(' Check: ', '\nDone:', '```', '`', '\n'), fc.string()));
  fc.assert(fc.property(noise, (parts) => parseTaskSpec(parts.join('')).check !== ''));
});

test('rendering TODO.md keeps every line that a person wrote, wherever they put it', () => {
  const task = fc.record({
    id: fc.constant('APP-1'),
    title: fc.string(),
    status: fc.constantFrom('open', 'claimed', 'failed'),
    build: fc.constant(null),
  });
  fc.assert(
    fc.property(
      fc.array(task),
      fc.array(task),
      fc.nat(),
      fc.constantFrom('\n', '\r\n'),
      (before, after, place, newline) => {
        const lines = withTasks('\uFEFF# Ours\n', before).split('\n');
        lines.splice(1 + (place % (lines.length - 1)), 0, '- [ ] call the vendor');
        const rendered = withTasks(lines.join(newline), after);
        expect(rendered.split(newline).filter((line) => line === '- [ ] call the vendor')).toHaveLength(1);
        expect(rendered.split(newline).filter((line) => line.includes('**APP-1**'))).toHaveLength(after.length);
        expect(rendered.startsWith(`\uFEFF# Ours${newline}`)).toBe(true);
        expect(withTasks(rendered, after)).toBe(rendered);
      },
    ),
  );
});
