import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agentOf, commandOf, ruleOf } from '../src/custom/definitions.ts';
import { readFrontMatter } from '../src/custom/front-matter.ts';

const guardsIn = (lines) => ruleOf(readFrontMatter('r.md', `---\n${lines}\n---\nBody`), 'r').guards;

test('any file is read, or refused with its name and a line', () => {
  const keys = ['\nguard-tool: ', '\nguard-deny-path: ', '\nguard-deny-command: ', '\ntools: ', '\nname:', '\n  - '];
  const soup = fc.string({
    unit: fc.constantFrom(...keys, '\n---\n', 'bash', '*.env', ...'\n\r\t ,"\'“`[]{}()#|>\\'),
    maxLength: 15,
    size: 'max',
  });
  fc.assert(
    fc.property(soup, fc.constantFrom(ruleOf, commandOf, agentOf), (text, define) => {
      let definition;
      try {
        definition = define(readFrontMatter('r.md', `---\n${text}\n---\nBody`), 'r');
      } catch (error) {
        return void expect(error).toMatchObject({
          code: 'settings',
          message: expect.stringMatching(/^r\.md, line \d/),
        });
      }
      expect(definition.body).toMatch(/Body$/);
    }),
  );
});

test('a quoted pattern is read letter for letter, alone or in a list', () => {
  const pattern = fc
    .string({ unit: fc.constantFrom(...'a* ,#"\'\\[]{}():|'), maxLength: 8 })
    .map((text) => `x${text}x`);
  const quote = fc.constantFrom(JSON.stringify, (text) => `'${text.replaceAll("'", "''")}'`);
  const listing = fc.constantFrom(
    (items) => ` [${items.join(', ')}] # why`,
    (items) => items.map((item) => `\n  - ${item} # why`).join(''),
  );
  fc.assert(
    fc.property(fc.array(pattern, { minLength: 1, maxLength: 3 }), quote, listing, (patterns, quoted, list) => {
      const guards = guardsIn(`guard-deny-command:${list(patterns.map((each) => quoted(each)))}`);
      expect(guards.map(({ command }) => command)).toEqual(patterns);
    }),
  );
});

// In quadratic time, each of these would outlast the test.
test.each([
  ['spaces in a key', `a${' '.repeat(1e6)}b: c`],
  ['open quotes', `description:${' "a'.repeat(300_000)}`],
])('a guard is found after 1 MB of %s', (_, line) => {
  expect(guardsIn(`# a rule\n${line}\nguard-deny-path: a`)).toMatchObject([{ path: 'a' }]);
});
