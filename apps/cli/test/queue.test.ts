import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { OBEDIENT, outcomes, setUpQueue, waitFor } from './queue-support.ts';
import { eventually, expectRefusal } from './support.ts';

const together = (count) => `until [ "$(wc -l < "$OUT/runs")" -ge ${count} ]; do sleep 0.05; done`;

test('good changes land, the culprits are named, and a failure blocks only its dependants', async () => {
  const { add, build, repo, tips, json } = setUpQueue();
  await add(
    'echo a > a.txt',
    'echo BROKEN > b.txt',
    'echo claim > c.txt',
    'echo claim > d.txt',
    { run: 'cat a.txt > e.txt', after: 'PRO-1' },
    { run: 'echo f > f.txt', after: 'PRO-2' },
    { run: 'echo g > g.txt', after: 'PRO-6' },
  );
  const { tasks, exitCode } = await build('--ready');
  expect(exitCode).toBe(1);
  expect(tasks.filter((_, index) => index !== 2 && index !== 3)).toMatchObject([
    { outcome: 'merged' },
    { outcome: 'failed', checks: [{ status: 'failed' }], branch: 'atris/pro-2-work' },
    { outcome: 'merged' },
    { outcome: 'failed', blockedBy: 'PRO-2', runs: [] },
    { outcome: 'failed', blockedBy: 'PRO-2', runs: [] },
  ]);
  expect([tasks[2].outcome, tasks[3].outcome].sort()).toEqual(['failed', 'merged']);
  expect(repo.git('show', 'main:e.txt')).toBe('a');
  for (const tip of tips())
    expect(repo.git('grep', '-h', '-e', '', tip, '--', '*.txt')).not.toMatch(/BROKEN|claim.*claim/s);
  expect((await json(['task', 'show', 'PRO-6'])).status).toBe('open');
});

test('changes that wait together are checked together, also from separate processes', async () => {
  const { add, build, atris, lines, noted, sandbox, read } = setUpQueue({
    'check.sh': `echo run >> "$OUT/checks"; if [ -e 1.txt ]; then touch "$OUT/checking"; ${waitFor('go')}; fi\n`,
  });
  await add(
    ...[1, 2, 3].map((n) => `echo ${n} > ${n}.txt`),
    'sed -i.bak s/one/ONE/ shared.txt; rm *.bak',
    'sed -i.bak s/nine/NINE/ shared.txt; rm *.bak',
  );
  const first = build('PRO-1');
  await noted('checking');
  const others = [2, 3, 4, 5].map((n) => atris(['build', `PRO-${n}`]));
  const inQueue = (run) =>
    new Promise((resolve) => run.stderr.on('data', (text) => /In the queue/.test(text) && resolve()));
  await Promise.all(others.map(inQueue));
  const before = lines('checks').length;
  writeFiles(sandbox.root, { go: '' });
  expect(outcomes(await first)).toEqual(['merged']);
  expect((await Promise.all(others)).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  expect(lines('checks').length - before).toBe(1);
  expect(read('shared.txt')).toMatch(/^ONE\n.*NINE\n$/s);
});

test('a conflict goes back to its worker once, and is then held', async () => {
  const { add, build, read, lines, repo } = setUpQueue();
  const edit = (word) => `${together(3)}; echo ${word} > shared.txt`;
  const afterFirst = `until git -C "$OUT/project" diff --quiet HEAD@{1} HEAD 2>/dev/null; [ $? = 1 ]; do sleep 0.05; done`;
  await add(
    edit('first'),
    { run: `${afterFirst}; ${edit('second')}`, mend: 'grep -q "<<<<<<<" shared.txt && echo both > shared.txt' },
    { run: `${afterFirst}; ${edit('third')}`, mend: 'echo I left the markers' },
  );
  const { tasks } = await build('--ready');
  expect(outcomes({ tasks })).toEqual(['merged', 'merged', 'held']);
  expect(tasks[2].reason).toMatch(/conflict/i);
  expect(read('shared.txt')).toBe('both\n');
  expect(lines('runs').sort()).toEqual(['PRO-1', 'PRO-2', 'PRO-2', 'PRO-3', 'PRO-3']);
  expect(repo.git('show', 'atris/pro-3-work:shared.txt')).toBe('third');
});

test('tasks are spread over the team, no more at once than --workers', async () => {
  const { add, build, engine, repo, lines } = setUpQueue();
  for (const id of ['one', 'two']) engine(OBEDIENT, { id });
  repo.commit({ 'atris/ROSTER.md': '## build\n- one\n- two\n' });
  const busy = `mkdir -p "$OUT/busy"; touch "$OUT/busy/$id"; ${together(2)}; ls "$OUT/busy" | wc -l >> "$OUT/counts"; rm "$OUT/busy/$id"`;
  await add(...[1, 2, 3, 4].map((n) => `${busy}; touch ${n}`));
  const { tasks } = await build('--ready', '--workers', '2');
  expect(tasks.slice(0, 2).map(({ runs }) => runs[0].engine)).toEqual(['one', 'two']);
  expect(Math.max(...lines('counts').map(Number))).toBe(2);
});

test('of several drafts the best proven one lands, and the others stay on branches', async () => {
  const { engine, json, repo, read } = setUpQueue();
  const scripts = { wrong: 'echo BROKEN > a.txt', long: 'printf "1\\n2\\n3\\n" > a.txt', short: 'echo 1 > a.txt' };
  for (const [id, script] of Object.entries(scripts)) engine(script, { id });
  repo.commit({ 'atris/ROSTER.md': '## build\n- wrong\n- long\n- short\n' });
  const [task] = (await json(['build', 'write a', '--best-of', '3', '--no-pipeline'])).tasks;
  expect([task.outcome, read('a.txt')]).toEqual(['merged', '1\n']);
  expect(task.alternatives.map((branch) => repo.git('show', `${branch}:a.txt`)).sort()).toEqual(['1\n2\n3', 'BROKEN']);
  expect(task.runs.find(({ outcome }) => outcome === 'landed').engine).toBe('short');
});

test('a plan is written, approved by a person, and only then built', async () => {
  const { engine, atris, json, hasNote, note } = setUpQueue();
  engine(
    'prompt=$(cat); case "$prompt" in *"approved plan"*) echo "$prompt" > "$OUT/built"; touch done;; *) echo Touch it.;; esac',
  );
  await atris(['task', 'add', 'risky', '--plan-review']);
  expect((await json(['build', 'PRO-1'])).tasks).toMatchObject([{ outcome: 'held', branch: null }]);
  expect([hasNote('built'), (await json(['build', '--ready'])).tasks]).toEqual([false, []]);
  await atris(['task', 'approve', 'PRO-1']);
  expect(outcomes(await json(['build', '--ready']))).toEqual(['merged']);
  expect(note('built')).toContain('Touch it.');
});

test('a task that is sent back goes on from its work, with the note', async () => {
  const { engine, atris, json, read } = setUpQueue();
  engine(
    'if grep -q "drop the word"; then sed s/BROKEN/fine/ a.txt > b.txt; rm a.txt; else echo BROKEN work > a.txt; fi',
  );
  await json(['build', 'write']);
  await atris(['task', 'revise', 'PRO-1', '--note', 'drop the word']);
  expect(outcomes(await json(['build', 'PRO-1']))).toEqual(['merged']);
  expect(read('b.txt')).toBe('fine work\n');
});

test('two builds of the same ready tasks build each once', async () => {
  const { add, build, lines } = setUpQueue();
  await add(`${together(2)}; touch 1`, 'touch 2', 'touch 3', { run: 'touch 4', after: 'PRO-1' });
  const first = build('--ready', '--workers', '1');
  await eventually(() => lines('runs')).toHaveLength(1);
  const results = await Promise.all([first, build('--ready', '--workers', '1')]);
  expect(results.flatMap(outcomes)).toEqual(Array(6).fill('merged'));
  expect(lines('runs').sort()).toEqual(['PRO-1', 'PRO-2', 'PRO-3', 'PRO-4']);
});

test('wrong usage is refused before anything starts', async () => {
  const { add, atris, hasNote } = setUpQueue();
  await add('touch 1', { run: 'touch 2', after: 'PRO-1' });
  await atris(['task', 'claim', 'PRO-1', '--as', 'someone']);
  const cases = [
    [['PRO-2'], /comes after PRO-1/],
    [['PRO-1'], /claimed by someone/],
    [['--ready', '--workers', '0'], /1 to 64/],
    [['work', '--best-of', '65'], /1 to 64/],
    [['--ready', 'words'], /leave out the words/],
    [['--resume', 'PRO-1'], /No interrupted build/],
    [['work', '--land', 'push'], /needs a remote/],
    [['work', '--draft'], /--land pr/],
  ];
  for (const [args, pattern] of cases) expectRefusal(await atris(['build', ...args]), 2, pattern);
  expect(hasNote('runs')).toBe(false);
});

test.each([
  ['a binary file', 'printf "\\0a" > logo.bin', 'printf "\\0b" > logo.bin; touch more'],
  ['a deleted file', 'rm logo.bin', 'echo more >> logo.bin'],
])('a conflict over %s is held if the worker leaves it', async (_, one, other) => {
  const { add, build } = setUpQueue({ 'logo.bin': '\0' });
  await add(`${together(2)}; ${one}`, `${together(2)}; ${other}`);
  expect(outcomes(await build('--ready')).sort()).toEqual(['held', 'merged']);
});

test("one task's fix is not another's evidence, and no other branch passes for a task's work", async () => {
  const { add, build, atris, repo } = setUpQueue({ 'old.txt': 'BROKEN\n' });
  await add(
    `${together(3)}; rm old.txt`,
    `until [ ! -e "$OUT/project/old.txt" ]; do sleep 0.05; done; touch a`,
    'exit 1',
  );
  expect((await build('--ready')).tasks.map(({ evidence }) => evidence?.kind)).toEqual([
    'red-to-green',
    'green',
    undefined,
  ]);
  const [{ id, branch }] = (await build('Work\nRUN echo BROKEN > b.txt')).tasks;
  expectRefusal(await atris(['land', id, '--branch', 'main']), 2, /no branch of/);
  repo.git('branch', '-f', branch, 'main');
  expectRefusal(await atris(['land', id]), 2, /no longer has the work/);
});

test('workers are told of the quick check, and a revision must pass it', async () => {
  const settings = { verify: 'sh check.sh', quickVerify: '! grep -q sloppy shared.txt' };
  const { add, build, note } = setUpQueue({ 'atris/settings.json': JSON.stringify(settings) });
  const task = (word) => ({
    run: `echo "$prompt" > "$OUT/prompt"; ${together(2)}; echo ${word} > shared.txt`,
    mend: 'echo sloppy > shared.txt',
  });
  await add(task('one'), task('two'));
  const { tasks } = await build('--ready', '--revise-rounds', '0');
  expect(tasks.find(({ outcome }) => outcome === 'failed').checks).toMatchObject([{ command: settings.quickVerify }]);
  expect(note('prompt')).toContain(settings.quickVerify);
});
