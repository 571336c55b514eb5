import { spawnSync } from 'node:child_process';
import { createSandbox } from '@atris/testkit';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { blockingGuard } from '../src/guards/match.ts';

const blocksCommand = (command, subject) => Boolean(blockingGuard([{ rule: 'r', command }], { tool: 'bash', subject }));
const blocksPath = (path, subject) =>
  Boolean(blockingGuard([{ rule: 'r', path, tools: ['edit'] }], { tool: 'edit', subject }));
const quoted = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`;
const hex = (text, sign, width) =>
  [...text].map((letter) => `\\${sign}${letter.charCodeAt(0).toString(16).padStart(width, '0')}`).join('');

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());
sandbox.program('tool', '#!/bin/sh\necho "$1" >&3\n');

/** The first argument of each start of `tool`, when Bash itself runs the line. */
function startsUnderBash(line) {
  const options = { cwd: sandbox.env.TMPDIR, env: sandbox.env, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] };
  return String(spawnSync('bash', ['-c', line], options).output[3]).split('\n');
}

const spelling = fc.constantFrom(
  (word) => word,
  quoted,
  (word) => `${word[0]}"${word.slice(1)}"`,
  (word) => `\\${word}`,
  (word) => `${word[0]}\\\n${word.slice(1)}`,
  (word) => `$'${hex(word, 'x', 2)}'`,
  (word) => `$'${hex(word, 'u', 4)}'`,
  (word) => `$"${word}"`,
  (word) => `{${word},}`,
  (word) => `\${unset}${word}`,
  (word) => `\${unset:-${word}}`,
);
const gap = fc.constantFrom(' ', '\t', ' \\\n ', ' 2>&1 ', ' {fd}>log ', ' $unset ');
const wrapper = fc.constantFrom(
  (line) => `true && ${line}`,
  (line) => `{ ${line}\n} | cat`,
  (line) => `( ${line}\n)`,
  (line) => `((true); ( ${line}\n))`,
  (line) => `echo "$( ${line}\n)"`,
  (line) => `echo \${unset:-$( ${line}\n)}`,
  (line) => `cat <( ${line}\n)`,
  (line) => `case a in a) ${line}\n;; esac`,
  (line) => `for each in 1; do ${line}\ndone`,
  (line) => `work() { ${line}\n}; work`,
  (line) => `eval ${quoted(line)}`,
  (line) => `A=b env bash -ec ${quoted(line)}`,
  (line) => `bash <<< ${quoted(line)}`,
  (line) => `echo \${unset:- #}; ${line}`,
  (line) => `echo "\${unset:-"'"}"; ${line}`,
  (line) => `cat <<E\n E\n'\nE\n${line}`,
);

test('however a command is spelt and wrapped, its guard blocks it and not its neighbour', () => {
  fc.assert(
    fc.property(spelling, gap, spelling, fc.array(wrapper, { maxLength: 3 }), (program, space, verb, wrappers) => {
      const lineOf = (word) => wrappers.reduce((line, wrap) => wrap(line), `${program('tool')}${space}${verb(word)} a`);
      expect([blocksCommand('tool push *', lineOf('push')), blocksCommand('tool push *', lineOf('pull'))]).toEqual([
        true,
        false,
      ]);
    }),
  );
});

test('amid any shell syntax, a command that Bash runs is blocked', () => {
  const signs = ['$(', '${a', '$((', '))', '<<E', '<<-E', '\nE\n', "$'", '[[ ', ' ]]', 'a=(', ':-', '\\\n', 'echo '];
  const noise = fc.string({ unit: fc.constantFrom(...signs, ...'\'"`$(){}<|;\\\n\r #a'), maxLength: 5 });
  const opener = fc.constantFrom('\n', '; ', ' ');
  expect(startsUnderBash('echo; tool push')).toContain('push');
  fc.assert(
    fc.property(noise, opener, noise, (before, space, after) => {
      const line = `${before}${space}tool push ${after}`;
      if (!blocksCommand('tool push *', line)) expect(startsUnderBash(line)).not.toContain('push');
    }),
  );
});

test("a pattern's options are found in any order, joined or apart", () => {
  const options = fc.constantFrom(['-rf'], ['-fr'], ['-r', '-f'], ['-vfr'], ['-f', '--verbose', '-r']);
  const words = options.chain((given) => fc.shuffledSubarray([...given, 'old'], { minLength: given.length + 1 }));
  fc.assert(
    fc.property(words, (given) => {
      const line = `rm ${given.join(' ')}`;
      expect([blocksCommand('rm -rf *', line), blocksCommand('rm -rf *', line.replace('f', 'i'))]).toEqual([
        true,
        false,
      ]);
    }),
  );
});

test('a path guard holds under every spelling of a path, among any number of choices', () => {
  const names = fc.array(fc.stringMatching(/^[a-cé _[\]-]{0,4}[a-c]$/), { minLength: 2, maxLength: 4 });
  const respell = fc.constantFrom(
    (path) => `./${path}`,
    (path) => path.toUpperCase(),
    (path) => path.normalize('NFD'),
    (path) => path.replace('/', '//'),
    (path) => path.replace('/', '/other/../'),
    (path) => `${path}/below`,
  );
  fc.assert(
    fc.property(names, fc.array(respell, { maxLength: 3 }), fc.nat(10), (parts, respellings, groups) => {
      const path = `top/${parts.join('/')}`;
      const subject = respellings.reduce((each, change) => change(each), path);
      const pattern = `${'{,z}'.repeat(groups)}{z,${path}}`;
      expect([blocksPath(path, subject), blocksPath(pattern, subject), blocksPath(path, `z/${subject}`)]).toEqual([
        true,
        true,
        false,
      ]);
    }),
  );
});

// Each took minutes, overflowed the stack or was let through.
test('what is too large to tell is blocked', () => {
  expect(blocksPath('{a,b}'.repeat(200_000), 'c')).toBe(true);
  expect(blocksPath(`{${'a,'.repeat(500_000)}}`, 'c')).toBe(true);
  for (const line of [`git ${'-a '.repeat(300)}push`, `env git ${'-a '.repeat(60_000)}`, '$('.repeat(100_000)])
    expect(blocksCommand('git push *', line)).toBe(true);
});
