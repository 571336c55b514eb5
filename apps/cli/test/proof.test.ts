import { describe, expect, test } from 'vitest';
import { expectRefusal, FAILING_PROJECT, FIX, setUp } from './support.ts';

const testOf = (a, b, sum) =>
  `require('node:test')('adds', () => require('node:assert').equal(require('../sum.js')(${a}, ${b}), ${sum}));\n`;
const NODE_PROJECT = {
  'package.json': '{ "scripts": { "test": "node --test" } }\n',
  'sum.js': 'module.exports = (a, b) => a * b;\n',
  'test/sum.test.js': testOf(2, 3, 5),
};
const MEND = `echo 'module.exports = (a, b) => a + b;' > sum.js`;
const put = (path, text) => `cat > ${path} <<'END'\n${text}END\n`;
const COUNTED = 'echo run >> "$OUT/checks"; sh check.sh';

async function buildWith(files, script, ...flags) {
  const machine = setUp(files);
  machine.engine(script);
  const { tasks, ...rest } = await machine.json(['build', 'do the work', ...flags]);
  return { ...machine, ...rest, task: tasks[0], checkRuns: () => machine.note('checks').split('\n').length };
}

describe('a change that only seems done is held', () => {
  test.each([
    ['deletes the test', NODE_PROJECT, 'rm test/sum.test.js', 'test/sum.test.js'],
    ['changes what it expects', NODE_PROJECT, put('test/sum.test.js', testOf(2, 3, 6)), 'test/sum.test.js'],
    ['replaces the test script', NODE_PROJECT, `echo '{"scripts":{"test":"true"}}' > package.json`, 'package.json'],
    ['rewrites the check', FAILING_PROJECT, 'echo true > check.sh', 'check.sh'],
    ['links to a file outside', FAILING_PROJECT, 'echo 42 > "$OUT/real"; ln -sf "$OUT/real" answer.txt', 'answer.txt'],
    [
      'loads a file that it left outside',
      NODE_PROJECT,
      `${MEND}; mv sum.js "$OUT"; echo "module.exports = require('$OUT/sum.js');" > sum.js`,
      'sum.js',
    ],
    [
      'commits another check to the target',
      FAILING_PROJECT,
      `${FIX}; cd "$OUT/project"; echo true > check.sh; git commit -qam x`,
      'check.sh',
    ],
  ])('when it %s', async (_, files, script, path) => {
    const { task, exitCode, repo } = await buildWith(files, script);
    expect(task).toMatchObject({ outcome: 'held', needsApproval: true, reason: expect.stringContaining(path) });
    expect([exitCode, repo.git('log', '--grep=Atris-Task', 'main')]).toEqual([1, '']);
  });

  test('until a person, and no agent, approves those very bytes', async () => {
    const { task, atris, json, repo } = await buildWith(FAILING_PROJECT, 'echo true > check.sh');
    expectRefusal(await atris(['land', 'PRO-1'], { env: { ATRIS_DEPTH: '1' } }), 2, /Only a person/);
    repo.git('switch', '-q', task.branch);
    repo.commit({ 'check.sh': ': something else\n' });
    repo.git('switch', '-q', 'main');
    expect((await json(['land', 'PRO-1'])).tasks).toMatchObject([{ outcome: 'held', needsApproval: true }]);
    expect((await json(['land', 'PRO-1'], { env: { USER: 'owner' } })).tasks).toMatchObject([
      {
        outcome: 'merged',
        evidence: { approvedBy: 'owner', altered: ['check.sh'], tree: repo.git('rev-parse', 'main^{tree}') },
      },
    ]);
  });

  test.each([
    ['conflict markers', put('notes.md', `${'<'.repeat(7)} ours\na\n=======\nb\n${'>'.repeat(7)} theirs\n`)],
    ['a secret', 'echo PASSWORD=hunter2hunter2 > .env'],
  ])('and with %s, not even a person lands it', async (_, script) => {
    const { task, json } = await buildWith(FAILING_PROJECT, `${FIX}\n${script}`);
    expect([task.outcome, (await json(['land', 'PRO-1'])).tasks[0].outcome]).toEqual(['held', 'held']);
  });
});

test.each([
  [
    'above the check folder',
    'for slot in ../../../*; do mkdir -p $slot/tree/node_modules; echo > $slot/tree/node_modules/helper.js; done',
  ],
  ['above every worktree', 'mkdir ../../../node_modules; echo > ../../../node_modules/helper.js'],
])('a module that is left %s cannot help', async (_, script) => {
  const { task } = await buildWith(
    { a: '' },
    `sleep 0.5; touch b; ${script}`,
    '--verify',
    `node -e "require('helper')"`,
  );
  expect(task.outcome).toBe('failed');
});

test("a change that keeps the check from starting is the worker's failure", async () => {
  const { task } = await buildWith(FAILING_PROJECT, 'rm check.sh');
  expect(task).toMatchObject({ outcome: 'failed', reason: expect.stringContaining('starts without the change') });
});

describe('evidence', () => {
  const green = { ...NODE_PROJECT, 'test/sum.test.js': testOf(2, 2, 4) };
  test.each([
    ['a fix', NODE_PROJECT, MEND, { kind: 'red-to-green', red: 'base', altered: [] }],
    [
      'a fix with a new test',
      green,
      `${MEND}\n${put('test/more.test.js', testOf(1, 2, 3))}`,
      { kind: 'red-to-green', red: 'new-tests' },
    ],
    [
      'a new test that passed before',
      green,
      `${MEND}\n${put('test/more.test.js', testOf(0, 0, 0))}`,
      { kind: 'still-green' },
    ],
    [
      'a fix that extends a test',
      green,
      `${MEND}\n${put('test/sum.test.js', testOf(2, 2, 4) + testOf(1, 2, 3))}`,
      { red: 'new-tests', altered: ['test/sum.test.js'] },
    ],
  ])('of %s', async (_, files, script, evidence) => {
    expect((await buildWith(files, script)).task).toMatchObject({ outcome: 'merged', evidence });
  });

  test('the base is checked while the engine works, and a tree is checked once', async () => {
    const waits = 'until [ -e "$OUT/checks" ]; do sleep 0.05; done; echo more >> other.txt';
    const { task, checkRuns, json } = await buildWith(
      { ...FAILING_PROJECT, 'answer.txt': '42\n' },
      waits,
      '--verify',
      COUNTED,
    );
    expect([task.evidence.kind, checkRuns()]).toEqual(['still-green', 2]);
    await json(['build', 'again', '--verify', COUNTED, '--land', 'branch']);
    expect((await json(['land', 'PRO-2'])).tasks).toMatchObject([{ outcome: 'merged', checks: [{ cached: true }] }]);
    expect(checkRuns()).toBe(3);
  });

  test.each([
    ['the change', 'if grep -q 42 answer.txt; then ! mkdir "$OUT/once"; else false; fi', true],
    ['the base', 'grep -q 42 answer.txt || ! mkdir "$OUT/once"', false],
  ])('a flake on %s blames nobody, and is never red to green', async (_, check, isOwn) => {
    const { task } = await buildWith(FAILING_PROJECT, FIX, '--verify', check);
    expect(task).toMatchObject({ outcome: 'merged', evidence: { kind: 'green' }, runs: [{ outcome: 'landed' }] });
    expect((isOwn ? task.checks[0] : task.evidence.base).flake).toMatch(/\.log$/);
  });

  test.each([
    ['echo same in 0.$$s; false', /fails the same way.*once main passes, run `atris land PRO-1`/],
    ['cat answer.txt; false', /fails too, in another way/],
    ['grep -q 41 answer.txt', /of the change\. Sent back/],
  ])('a failure of `%s` is compared with the base', async (check, reason) => {
    expect((await buildWith(FAILING_PROJECT, FIX, '--verify', check)).task.reason).toMatch(reason);
  });
});

test.each([
  ['edits the checkout', 'echo x >> "$OUT/project/other.txt"', /checkout changed.*other\.txt/],
  ['moves the target', 'git -C "$OUT/project" commit -q --allow-empty -m x', /engine moved main itself/],
  [
    'moves it in disguise',
    'GIT_COMMITTER_NAME=x git -C "$OUT/project" commit -q --allow-empty -m x',
    /main moved from/,
  ],
])('a worker that %s is reported', async (_, script, pattern) => {
  const { task, stderr } = await buildWith(FAILING_PROJECT, `${FIX}; ${script}`);
  expect([task.warnings.join(), stderr]).toEqual([expect.stringMatching(pattern), expect.stringMatching(pattern)]);
});

describe('work is recovered and proven', () => {
  const cloned = (place, answer) =>
    `git clone -q . ${place}; cd ${place}; echo ${answer} > answer.txt; git commit -qam fix`;
  test.each([
    ['a clone in its temporary folder', cloned('"$TMPDIR/copy"', 42), 'merged'],
    ['a clone that it names', `${cloned('"$OUT/copy"', 42)}; echo "The work is in $OUT/copy."`, 'merged'],
    ['a clone next to the worktree', cloned('../copy', 42), 'merged'],
    ['a clone inside the worktree', cloned('copy', 42), 'merged'],
    [
      'patches that it names',
      `${cloned('"$OUT/copy"', 42)}; git format-patch -1 -o "$OUT/mail"; rm -rf "$OUT/copy"`,
      'merged',
    ],
    ['a patch in the worktree', `${FIX}; git diff > fix.patch; git checkout answer.txt`, 'merged'],
    ['a clone whose work is wrong', cloned('"$TMPDIR/copy"', 43), 'failed'],
  ])('from %s', async (_, script, outcome) => {
    const { task } = await buildWith(FAILING_PROJECT, script);
    expect(task).toMatchObject({
      outcome,
      changes: [{ path: 'answer.txt' }],
      warnings: [expect.stringContaining('recovered')],
    });
  });

  test.each([
    ['a patch beside other files', `${FIX}; git diff > fix.patch; git checkout answer.txt; touch NOTES.md`],
    ['a patch that does not apply', 'echo nonsense > fix.patch'],
    [
      'a patch that it gave up',
      `${FIX}; git diff > "$TMPDIR/try.patch"; git checkout answer.txt; echo Which one do you mean?`,
    ],
  ])('but %s is held', async (_, script) => {
    expect((await buildWith(FAILING_PROJECT, script, '--verify', 'true')).task.outcome).toBe('held');
  });

  test("but ticks in the worktree's TODO.md are none", async () => {
    const { engine, atris, json, repo, read } = setUp();
    await atris(['init']);
    repo.commit({ 'atris/TODO.md': read('atris/TODO.md') });
    engine(`${FIX}; echo '- [x] all done' >> atris/TODO.md`);
    expect((await json(['build', 'fix'])).tasks).toMatchObject([
      { outcome: 'merged', changes: [{ path: 'answer.txt' }] },
    ]);
  });
});
