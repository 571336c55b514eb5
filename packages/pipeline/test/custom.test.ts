import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandOf, ruleOf } from '../src/custom/definitions.ts';
import { readFrontMatter } from '../src/custom/front-matter.ts';
import { expandCommand } from '../src/custom/template.ts';

const guardsIn = (text) => ruleOf(readFrontMatter('r.md', text), 'r')?.guards;
const matter = (lines) => `---\n${lines}\n---\nBody`;

const quote = fc.constantFrom(
  (text) => text,
  JSON.stringify,
  (text) => `'${text}'`,
);
const spelling = fc.constantFrom(
  (key) => key,
  (key) => key.toUpperCase(),
  (key) => key.replaceAll('-', '_'),
  (key) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
);
const listing = fc.constantFrom(
  (items) => ` ${items.join(', ')}`,
  (items) => ` ${items.join(', ')}  # why`,
  (items) => ` [${items.join(', ')}]`,
  (items) => ` [\n${items.map((item) => `  ${item},\n`).join('')}]`,
  (items) => items.map((item) => `\n- ${item}`).join(''),
  (items) => items.map((item) => `\n  # why\n  - ${item} # why`).join(''),
);
const some = (...values) => fc.shuffledSubarray(values, { minLength: 1 });

test('a file reads the same however it is saved', () => {
  const saved = fc.record({
    paths: some('*.env', '**/*.{pem,key}', '[Mm]akefile', 'src/*.[ch]', 'my docs/**', 'app/[id]/**'),
    commands: some('git push*', 'rm -rf *', 'chmod u+x *', 'npm run db:drop', 'curl * | sh'),
    description: fc.constantFrom('Fix: the thing', 'Close issue #12', "Don't, ever", '[WIP] *bold* @you'),
    newline: fc.constantFrom('\n', '\r\n', '\r', ' \n'),
    start: fc.constantFrom('', '\n', '\uFEFF'),
    quote,
    spelling,
    listing,
  });
  fc.assert(
    fc.property(saved, ({ paths, commands, description, newline, start, quote, spelling, listing }) => {
      const lines = [
        `${spelling('description')}: ${description}`,
        `${spelling('guard-deny-path')}:${listing(paths.map((path) => quote(path)))}`,
        `${spelling('argument-hint')}: ${quote('[a] [b]')}`,
        `${spelling('guard-deny-command')}:${listing(commands.map((command) => quote(command)))}`,
      ];
      const file = readFrontMatter('r.md', start + matter(lines.join('\n')).replaceAll('\n', newline));
      expect(commandOf(file, 'r')).toMatchObject({ description, argumentHint: '[a] [b]', body: 'Body' });
      expect(ruleOf(file, 'r').guards.map((guard) => guard.path ?? guard.command)).toEqual([...paths, ...commands]);
    }),
  );
});

test('whatever surrounds a guard, it is enforced or refused, never dropped', () => {
  const noise = fc.array(
    fc.constantFrom('---', '', 'name: a', 'description: >', '  more', '- item', '# note', 'Words', 'tags:'),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(noise, fc.constantFrom('', ' ', '  ', '\t', '- '), noise, (above, margin, below) => {
      let guards;
      try {
        guards = guardsIn([...above, `${margin}guard-deny-command: rm *`, ...below].join('\n'));
      } catch (error) {
        expect(error.message).toMatch(/^r\.md, line \d+: /);
        return;
      }
      expect(guards).toContainEqual({ rule: expect.any(String), command: 'rm *' });
    }),
  );
});

test.each([
  ['guard-tool: browser', /line 2: "browser" is not a tool/],
  ['gaurd-tool: bash', /Did you mean guard-tool/],
  ['guard:\n  tool: bash', /"guard" is not a guard key/],
  ['guard-deny-path:', /is empty/],
  ['guard-deny-path: ~/.ssh/**', /would guard nothing: .*leave out "~\/"/],
  ['guard-deny-path: *.env, !sample.env', /"!sample.env" would guard nothing/],
  ['guard-deny-path: db\\migrations', /write \/ between folders/],
  ['guard-deny-path: [a, b', /never closes/],
  ['guard-deny-path: "*.env', /never closes/],
  ['name: a\nguard-deny-path *.env', /line 3: this is not "key: value"/],
  ['guard-deny-path *.env', /line 2: /],
  ['guard-tool: bash\nguard-deny-path: *.env', /nothing is denied to bash/],
])('refuses %j', (lines, message) => {
  expect(() => guardsIn(matter(lines))).toThrow(message);
});

test('a tool alone is forbidden altogether, and a guard in a code fence is an example', () => {
  expect(guardsIn(matter('guard-tool: bash, write'))).toEqual([
    { rule: 'r', path: '**', tools: ['write'] },
    { rule: 'r', command: '*' },
  ]);
  expect(guardsIn('Like this:\n```\nguard-tool: bash\n```')).toEqual([]);
});

test("a template takes the user's words as text", () => {
  const word = fc.oneof(fc.constantFrom('$1', '$2', '$ARGUMENTS', '$&', "$'", '$$'), fc.stringMatching(/^[!-~]{1,8}$/));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 11 }), (words) => {
      const args = words.join(' ');
      const filled = `<${words[1] ?? ''}|${args}|${words[8] ?? ''}> for $10 or $1.50`;
      expect(expandCommand({ body: '<$2|$ARGUMENTS|$9> for $10 or $1.50' }, args)).toBe(filled);
      expect(expandCommand({ body: 'Plain' }, args)).toBe(args ? `Plain\n\n${args}` : 'Plain');
    }),
  );
});

test('a comma inside a command divides nothing', () => {
  expect(guardsIn(matter('guard-deny-command: chmod u+x,g+x *, rm *')).map(({ command }) => command)).toEqual([
    'chmod u+x,g+x *',
    'rm *',
  ]);
});
