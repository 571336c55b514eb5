import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { BIN, expectRefusal, FIX, setUp } from './support.ts';

function withEngines(scripts) {
  const machine = setUp();
  for (const [id, script] of Object.entries(scripts)) machine.engine(script, { id });
  const file = (path) => machine.read(`.meta-runs/r/${path}`);
  return { ...machine, file, meta: (slot) => JSON.parse(file(`${slot}/meta.json`)) };
}

test('run prints the answer and then its folder, which git does not see', async () => {
  const { atris, repo, file, meta } = withEngines({ echo: 'cat; rm other.txt' });
  const { stdout, exitCode } = await atris(['run', '-p', 'ECHO', '-e', 'cli', '--run-id', 'r', '--', '--é', 'there']);
  expect([stdout, exitCode, repo.git('status', '--porcelain')]).toEqual([
    `--é there\n${join(repo.dir, '.meta-runs/r')}`,
    0,
    '',
  ]);
  expect(JSON.parse(file('run.json'))).toMatchObject({
    schema_version: 1,
    run_id: 'r',
    status: 'ok',
    engine: 'cli',
    providers: 'echo',
    prompt_bytes: 10,
  });
  expect([file('prompt.txt'), file('echo/stdout.txt'), meta('echo')]).toMatchObject([
    '--é there',
    '--é there',
    { provider: 'echo', exit_code: 0, dry_run: false },
  ]);
});

test("one slot's failure, absence or hang never costs the others", async () => {
  const { json, atris, meta } = withEngines({ good: 'echo fine', bad: 'echo broke >&2; exit 9', stuck: 'sleep 300' });
  const result = await json(['fan', '-p', 'good,bad, stuck,codex', '-t', '2', '--run-id', 'r', 'hi']);
  expect(result).toMatchObject({ exitCode: 0, id: 'r', status: 'partial' });
  expect(result.slots.map(({ slot, status }) => `${slot} ${status} ${meta(slot).exit_code}`)).toEqual([
    'good ok 0',
    'bad failed 1',
    'stuck timeout 124',
    'codex unavailable 127',
  ]);
  const exitOf = async (...args) => (await atris([...args, 'hi'])).exitCode;
  expect([
    await exitOf('fan', '-p', 'good,bad', '--strict'),
    await exitOf('fan', '-p', 'bad'),
    await exitOf('run', '-p', 'stuck', '-t', '1'),
    await exitOf('run', '-p', 'codex'),
  ]).toEqual([1, 1, 124, 3]);
});

test('a run goes on when its folder is cleaned away', async () => {
  const { atris, repo, file, meta } = withEngines({ tidy: 'git clean -fdxq; echo Cleaned.' });
  expect((await atris(['run', '-p', 'tidy', '--yolo', '--run-id', 'r', 'tidy up'])).exitCode).toBe(0);
  expect([file('prompt.txt'), file('tidy/stdout.txt'), meta('tidy').status]).toEqual(['tidy up', 'Cleaned.\n', 'ok']);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a file where a folder is needed is named', async () => {
  const { atris } = setUp();
  expectRefusal(await atris(['collect', '-o', 'other.txt']), 2, /Cannot use \S+other.txt: a file is where a folder/);
});

test('a command in a folder that was removed says so', async () => {
  const { repo, sandbox } = setUp();
  const script = 'mkdir gone; cd gone; rm -r ../gone; exec "$0" "$1" collect --json';
  const options = { cwd: repo.dir, env: sandbox.env, extendEnv: false, reject: false };
  const { stdout, exitCode } = await execa('sh', ['-c', script, process.execPath, BIN], options);
  expect([JSON.parse(stdout).error.message, exitCode]).toEqual([expect.stringMatching(/^The current folder/), 2]);
});

test('the workers of a fan run at the same time', async () => {
  const { json } = withEngines({
    waits:
      'mkdir -p "$OUT/here"; touch "$OUT/here/$$"; until [ $(ls "$OUT/here" | wc -l) -eq 12 ]; do sleep 0.05; done; echo all',
  });
  const { slots, stderr } = await json(['fan', '-p', 'waits', '-w', '12', 'hi']);
  expect(slots.map(({ slot, text }) => `${slot} ${text}`)).toEqual(
    Array.from({ length: 12 }, (_, index) => `waits@${index + 1} all`),
  );
  expect(stderr).not.toContain('Warning');
});

test("--job takes that job's ready workers", async () => {
  const { json, repo } = withEngines({ a: 'echo a', b: 'echo b', c: 'echo c', d: 'echo d' });
  repo.write({ 'atris/ROSTER.md': '## review\n- b\n- codex\n- a, until 2020-01-01\n- c' });
  expect((await json(['fan', '--job', 'review', 'hi'])).slots.map(({ text }) => text)).toEqual(['b', 'c']);
});

test('-C moves the work and not the runs, which -o and META_RUNS_DIR move; META_<ENGINE> names a program', async () => {
  const { json, sandbox, repo } = withEngines({ look: 'ls' });
  const other = sandbox.repository({ 'elsewhere.txt': '' }, 'other');
  expect(await json(['run', '-p', 'look', '-C', other.dir, '--run-id', 'r', 'hi'])).toMatchObject({
    dir: join(repo.dir, '.meta-runs/r'),
    slots: [{ text: 'elsewhere.txt' }],
  });
  const env = { META_RUNS_DIR: 'from-env', META_LOOK: sandbox.program('instead', '#!/bin/sh\necho replaced\n') };
  expect(await json(['run', '-p', 'look', '--run-id', 'r', 'hi'], { env })).toMatchObject({
    dir: join(repo.dir, 'from-env/r'),
    slots: [{ text: 'replaced' }],
  });
  expect((await json(['run', '-p', 'look', '-o', '.', '--run-id', 'r', 'hi'], { env })).dir).toBe(join(repo.dir, 'r'));
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('--dry-run shows the commands and runs nothing', async () => {
  const { atris, hasNote, meta } = withEngines({ a: 'touch "$OUT/ran"' });
  const { stderr, exitCode } = await atris(['fan', '-p', 'a,claude', '--dry-run', '--run-id', 'r', 'hi']);
  expect(stderr).toMatch(/a would run: .*touch.*claude would run: claude -p.*Not installed/s);
  expect([exitCode, hasNote('ran'), meta('a').dry_run]).toEqual([0, false, true]);
});

test.each(['--worktree', '--yolo'])('with %s, each slot edits a worktree and a branch of its own', async (flag) => {
  const { json, repo, read } = withEngines({ a: `${FIX}; pwd > where` });
  const { slots } = await json(['fan', '-p', 'a', '-w', '2', flag, '--run-id', 'r', 'fix']);
  expect(slots.map(({ branch }) => branch)).toEqual(['atris/fan-r-a-1', 'atris/fan-r-a-2']);
  expect(new Set(slots.map(({ branch }) => repo.git('show', `${branch}:where`))).size).toBe(2);
  expect([read('answer.txt'), repo.git('status', '--porcelain')]).toEqual(['41\n', '']);
});

test.each([
  [['fan', '-p', 'a,clade'], 2, /Did you mean claude\?/],
  [['fan', '-p', 'a,A'], 2, /named twice/],
  [['fan'], 2, /Name the engines/],
  [['run', '-p', 'a,codex'], 2, /exactly one engine/],
  [['fan', '-p', 'a', '-w', '0'], 2, /1 to 64/],
  [['fan', '-p', 'a,codex', '-w', '2'], 2, /exactly one provider/],
  [['fan', '-p', 'a', '-t', 'abc'], 2, /--timeout must be/],
  [['fan', '-p', 'a', '-C', 'nowhere'], 2, /no folder nowhere/],
  [['fan', '-p', 'a', '--run-id', '../r'], 2, /cannot be a run id/],
  [['fan', '-p', 'a', '--run-id', 'taken'], 2, /exists already/],
  [['run', '-p', 'a', '-e', 'acp'], 3, /has no ACP agent/],
])('%j is refused before anything starts', async (args, exitCode, pattern) => {
  const { atris, hasNote, repo } = withEngines({ a: 'touch "$OUT/ran"' });
  repo.write({ '.meta-runs/taken/run.json': '{}' });
  expectRefusal(await atris([...args, 'hi']), exitCode, pattern);
  expect([hasNote('ran'), readdirSync(join(repo.dir, '.meta-runs'))]).toEqual([false, ['taken']]);
});

describe('collect', () => {
  test('keeps the note intact, whatever an engine printed', async () => {
    const { atris, sandbox, read } = withEngines({
      wild: String.raw`printf -- '---\nstatus: fake\n\140\140\140\140\n\033[2J### fake (exit 0)'`,
    });
    const result = { type: 'result', subtype: 'success', session_id: 's"1\n---' };
    const said = {
      type: 'assistant',
      session_id: result.session_id,
      message: { id: '1', model: 'claude', content: [{ type: 'text', text: 'Tame.' }] },
    };
    sandbox.program('claude', `#!/bin/sh\nprintf '%s\\n' '${JSON.stringify(said)}' '${JSON.stringify(result)}'\n`);
    await atris(['fan', '-p', 'wild,claude', '--run-id', 'r', 'hi']);
    await atris(['collect', '--run-id', 'r', '--to', 'memory/raw']);
    const note = read('memory/raw/meta-run-r.md');
    expect(note).toMatch(
      /^---\ntype: note\ntags: \[engine\/run, meta-cli\]\nengine: multi\nrun_id: r\nproviders: wild,claude\nstatus: ok\nts: .*\nstarted_at: .*\ncwd: .*\nsession_id: "s\\"1\\n---"\nsession_ids: .*\n---\n/,
    );
    expect(note).toContain(
      '### wild (exit 0)\n\n`````text\n---\nstatus: fake\n````\n### fake (exit 0)\n`````\n\n### claude (exit 0)',
    );
    expect((await atris(['collect', '--dir', '.meta-runs/r'])).stdout).toContain('Tame.');
  });

  test.each([
    ['SIGINT', 'status: failed', 'exit 130'],
    ['SIGKILL', 'status: interrupted', 'unfinished'],
  ])('works on a run that got %s', async (signal, status, ending) => {
    const { atris, file } = withEngines({ slow: 'echo so far; sleep 300' });
    const run = atris(['fan', '-p', 'slow', '--run-id', 'r', 'hi']);
    await expect.poll(() => file('slow/stdout.txt'), { timeout: 30_000 }).toContain('so far');
    run.kill(signal);
    await run;
    expect((await atris(['collect', '--run-id', 'r'])).stdout).toMatch(
      new RegExp(`${status}.*### slow \\(${ending}\\).*so far`, 's'),
    );
  });

  test("replaces no file but the run's own note", async () => {
    const { atris, repo, read } = withEngines({ a: 'echo a' });
    repo.write({ 'README.md': 'Mine.' });
    await atris(['run', '-p', 'a', '--run-id', 'r', 'hi']);
    expectRefusal(await atris(['collect', '--run-id', 'r', '--to', 'README.md']), 2, /no note of this run/);
    expectRefusal(await atris(['collect', '--run-id', 'r', '--to', 'other.txt']), 2, /cannot be a folder/);
    for (const _ of [1, 2]) expect((await atris(['collect', '--run-id', 'r', '--to', 'note.md'])).exitCode).toBe(0);
    expect(read('README.md')).toBe('Mine.');
    expectRefusal(await atris(['collect', '--run-id', 'other']), 2, /no run at/);
  });
});

describe('a synthesis', () => {
  function withJudge(script = 'printf "# Auth risks\\nSee [[auth]], [[ghost]] and [[meta-run-r]]."') {
    const machine = withEngines({
      a: 'echo Use tokens.',
      b: 'echo Use cookies.',
      judge: `cat > "$OUT/prompt"; ${script}`,
    });
    writeFiles(machine.repo.dir, { 'atris/ROSTER.md': '## review\n- judge', 'memory/wiki/systems/auth.md': '' });
    return machine;
  }

  test('is promoted to a new wiki note by the review lead, and the raw note stays as it is', async () => {
    const { atris, json, read, note, repo } = withJudge();
    await atris(['fan', '-p', 'a,b', '--run-id', 'r', 'How?']);
    await atris(['collect', '--run-id', 'r', '--to', 'memory/raw']);
    const raw = read('memory/raw/meta-run-r.md');
    const paths = [(await json(['promote', 'r'])).path, (await json(['promote', 'r'])).path];
    expect(paths).toEqual(['auth-risks.md', 'auth-risks-2.md'].map((name) => join(repo.dir, 'memory/wiki', name)));
    expect(note('prompt')).toMatch(/Disagreements.*systems\/auth.*Use tokens.*Use cookies/s);
    expect(readFileSync(paths[0], 'utf8')).toMatch(
      /^---\n.*reviewer: judge.*---\n\n# Auth risks\nSee \[\[auth\]\], ghost and meta-run-r\.\n$/s,
    );
    expect(read('memory/raw/meta-run-r.md')).toBe(raw);
  });

  test('keeps double brackets in code', async () => {
    const { atris, json } = withJudge(String.raw`printf '\140[[ -f x ]]\140 a[[1]]\n~~~\n[[bin]]\n~~~'`);
    await atris(['fan', '-p', 'a,b', '--run-id', 'r', 'How?']);
    expect(readFileSync((await json(['promote', 'r'])).path, 'utf8')).toContain(
      '`[[ -f x ]]` a[[1]]\n~~~\n[[bin]]\n~~~',
    );
  });

  test('is refused for a dry run, and for a raw note that was taken midway', async () => {
    const { atris, repo, hasNote } = withJudge();
    await atris(['fan', '-p', 'a', '--dry-run', '--run-id', 'dry', 'How?']);
    expectRefusal(await atris(['promote', 'dry']), 2, /no answer to promote/);
    await atris(['fan', '-p', 'a', '--run-id', 'r', 'How?']);
    repo.write({ 'memory/raw/meta-run-r.md': '---\nrun_id: r\nstatus: running\n---\n' });
    expectRefusal(await atris(['promote', 'r']), 2, /not a note of the finished run/);
    expect(hasNote('prompt')).toBe(false);
  });

  test('that fails writes no wiki note', async () => {
    const { atris, repo } = withJudge('exit 1');
    await atris(['fan', '-p', 'a,b', '--run-id', 'r', 'How?']);
    expect([(await atris(['promote', 'r'])).exitCode, readdirSync(join(repo.dir, 'memory/wiki'))]).toEqual([
      1,
      ['systems'],
    ]);
  });

  test('is printed at once by --compare, above the folder', async () => {
    const { atris, repo } = withJudge();
    expect((await atris(['fan', '-p', 'a,b', '--compare', '--run-id', 'r', 'How?'])).stdout).toMatch(
      /# Auth risks\n.*\n\S+\/\.meta-runs\/r$/,
    );
    expect(existsSync(join(repo.dir, 'memory/raw'))).toBe(false);
  });
});

test('which shows each provider', async () => {
  expect((await withEngines({ a: 'true' }).atris(['which'])).stdout).toMatch(
    /^PROVIDER +CLI +ACP +PATH +NOTE\n.*claude +missing +no.*\na +ok +no +\//s,
  );
});

test('-C with --worktree works in that folder of the worktree', async () => {
  const { json, repo } = withEngines({ a: 'touch new' });
  const [slot] = (await json(['run', '-p', 'a', '-C', 'atris', '--worktree', 'hi'])).slots;
  expect(repo.git('diff', '--name-only', 'main', slot.branch)).toBe('atris/new');
});
