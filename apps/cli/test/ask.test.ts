import {
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

const filesUnder = (dir) => readdirSync(dir, { recursive: true }).map((name) => join(dir, name));

test('prints the answer alone on stdout', async () => {
  const { engine, atris } = setUp();
  engine('printf "You asked: "; cat');
  const { stdout, stderr, exitCode } = await atris(['ask', 'why', 'so?']);
  expect({ stdout, exitCode }).toEqual({ stdout: 'You asked: why so?', exitCode: 0 });
  expect(stderr).toMatch(/^stub, .* usage unknown; run \S+$/);
});

test('--json has the fixed fields, and unknown usage is null', async () => {
  const { engine, json } = setUp();
  engine('echo hello');
  const answer = await json(['engine', 'stub', 'hi there']);
  expect(answer).toMatchObject({
    status: 'ok',
    engine: 'stub',
    model: { asked: null, used: null },
    lane: 'cli',
    sessionId: null,
    text: 'hello',
    usage: { inputTokens: null, outputTokens: null, costUsd: null },
    elapsedMs: expect.any(Number),
    attempts: [{ engine: 'stub', status: 'ok' }],
  });
  expect(JSON.parse(readFileSync(join(answer.dir, 'receipt.json'), 'utf8'))).toMatchObject({
    id: answer.id,
    status: 'ok',
  });
});

test('the answer streams while the engine is still running', async () => {
  const { engine, atris, sandbox } = setUp();
  engine('echo first; until [ -e "$OUT/seen" ]; do sleep 0.05; done; echo second');
  const run = atris(['ask', 'go']);
  run.stdout.once('data', () => writeFileSync(join(sandbox.root, 'seen'), ''));
  expect((await run).stdout).toBe('first\nsecond');
});

test('a large prompt full of shell syntax arrives whole, as text', async () => {
  const { engine, atris, note, hasNote } = setUp();
  engine('cat > "$OUT/prompt"; echo got');
  const prompt = `$(touch $OUT/ran) \`touch $OUT/ran\` 'é" ${'x'.repeat(300_000)}`;
  await atris(['ask', '-'], { input: prompt });
  expect(note('prompt')).toBe(prompt);
  expect(hasNote('ran')).toBe(false);
});

test('an engine that cannot enforce read-only sees uncommitted work, and changes only a copy', async () => {
  const { engine, json, repo, state, read } = setUp({ 'a.txt': 'old\n', 'gone.txt': '', '.gitignore': '.env\n' });
  repo.write({ 'a.txt': 'edited\n', 'sub/new.txt': 'new\n', '.env': 'x' });
  repo.git('rm', '-q', 'gone.txt');
  symlinkSync(join(repo.dir, 'a.txt'), join(repo.dir, 'link'));
  engine(
    'cat new.txt ../a.txt; ls -A ..; git log --format=%s; git diff --name-only; echo bad > ../link; rm new.txt; git stash -q; git tag v1',
  );
  const before = state();
  const answer = await json(['ask', 'look'], { cwd: join(repo.dir, 'sub') });
  expect(answer.text.split('\n')).toEqual([
    'new',
    'edited',
    '.git',
    '.gitignore',
    'a.txt',
    'link',
    'sub',
    'Start',
    'a.txt',
    'gone.txt',
  ]);
  expect(state()).toEqual(before);
  expect(read('sub/new.txt')).toBe('new\n');
  expect(existsSync(join(answer.dir, 'scratch'))).toBe(false);
});

test('asks work outside git and in a repository with no commits', async () => {
  const { engine, json, sandbox, repo } = setUp();
  engine('cat note.txt; rm note.txt');
  const cwd = join(sandbox.root, 'plain');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'note.txt'), 'kept');
  expect((await json(['ask', 'look'], { cwd })).text).toBe('kept');
  repo.git('init', '-q', cwd);
  expect((await json(['ask', 'look'], { cwd })).text).toBe('kept');
});

test('enforcesReadOnly runs the engine in place', async () => {
  const { engine, json, repo } = setUp();
  engine('pwd', { enforcesReadOnly: true });
  expect((await json(['ask', 'where'])).text).toBe(repo.dir);
});

test.each([
  ['echo "Error: 401 Unauthorized" >&2; exit 1', 'auth', 3],
  ['echo "HTTP 429 Too Many Requests" >&2; exit 1', 'quota', 3],
  ['echo "connect ECONNREFUSED" >&2; exit 1', 'unavailable', 3],
  [`echo "You've hit your usage limit. Try again at 5pm."`, 'quota', 3],
  ['echo "Rate limits answer HTTP 429; quota exceeded is the usual text."', 'ok', 0],
  ['echo "Rate limit exceeded errors come from throttling."', 'ok', 0],
  ['echo "Rate limit exceeded: that is what HTTP 429 means."', 'ok', 0],
  ['echo "Rate limit exceeded errors are handled in retry.ts:12."', 'ok', 0],
  ['echo "Error: 429 Too Many Requests"', 'quota', 3],
  ['echo "429 Too Many Requests"', 'ok', 0],
  ['echo "5-hour limit reached ∙ resets 3pm"', 'quota', 3],
  ['echo "Not logged in"; exit 1', 'auth', 3],
  ['while echo "401 Unauthorized, retrying" >&2; do sleep 0.3; done', 'auth', 3],
  ['echo "crash at line 401" >&2; exit 7', 'failed', 1],
  ['echo "only stderr" >&2', 'failed', 1],
  ['echo half; kill -9 $$', 'failed', 1],
])('%s is %s', async (script, status, exitCode) => {
  const { engine, json } = setUp();
  engine(script);
  expect(await json(['ask', 'hi'])).toMatchObject({ status, exitCode });
});

test('escape sequences and bytes that are not UTF-8 reach no terminal', async () => {
  const { engine, atris } = setUp();
  engine(String.raw`printf 'a\033]0;title\007b\033[2Jc\033'; sleep 0.1; printf '[31md\302\233e\377\r\n'`);
  const { stdout } = await atris(['ask', 'hi']);
  expect(stdout).toMatch(/^abc.*e\ufffd$/);
  for (const output of [
    stdout,
    (await atris(['runs', 'show'])).stdout,
    (await atris(['ask', 'hi', '--json'])).stdout,
  ]) {
    expect(output).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test('a secret split over two writes is stored nowhere, and all records are private', async () => {
  const { engine, atris, sandbox } = setUp();
  const half = 'printf %s "$MY_TOKEN" | head -c 9; sleep 0.2; echo "$MY_TOKEN" | tail -c 11';
  engine(`${half}; (${half}) >&2; exit 1`);
  const { stdout, stderr } = await atris(['ask', 'is dummy1234/value5678 valid?'], {
    env: { MY_TOKEN: 'dummy1234/value5678' },
  });
  expect(stdout).toBe('[masked]');
  expect(stderr).not.toMatch(/dummy1234|value5678/);
  const stored = filesUnder(join(sandbox.home, '.atris')).filter((path) => !path.endsWith('settings.json'));
  expect(stored.some((path) => path.endsWith('events.jsonl'))).toBe(true);
  for (const path of stored) {
    expect(statSync(path).mode & 0o077, path).toBe(0);
    if (statSync(path).isFile()) expect(readFileSync(path, 'latin1'), path).not.toMatch(/dummy1234|value5678/);
  }
});

test('a huge answer is whole on stdout, and cut with a flag in JSON', async () => {
  const { engine, atris, json } = setUp();
  engine('yes "a line of an answer" | head -n 300000');
  expect((await atris(['ask', 'hi'])).stdout.length).toBe(20 * 300_000 - 1);
  expect(await json(['ask', 'hi'])).toMatchObject({ status: 'ok', textTruncated: true });
});

test('a reader that goes away ends the run', async () => {
  const { engine, atris, json } = setUp();
  engine('yes');
  const run = atris(['ask', 'hi']);
  run.stdout.once('data', () => run.stdout.destroy());
  await run;
  expect((await json(['runs', 'show'])).status).toBe('cancelled');
});

test.each([
  [['ask'], /prompt is empty/],
  [['ask', ' \n'], /prompt is empty/],
  [['build', ''], /prompt is empty/],
  [['ask', 'hi', '--engine', 'clade'], /no engine "clade"\. Did you mean claude\?/],
  [['engine', 'codx'], /Did you mean codex\?/],
  [['ask', 'hi', '--modle', 'x'], /no flag --modle\. Did you mean --model\?/],
  [['ask', 'hi', '--timeout', 'abc'], /--timeout must be a number of seconds/],
  [['ask', 'hi', '--timeout', '0'], /--timeout must be/],
  [['ask', 'hi', '--effort', 'huge'], /one of: low, medium/],
  [['ask', 'hi', '--effort', 'high'], /stub has no effort "high"/],
  [['ask', 'hi', '--model', 'big'], /stub has no way to be given a model/],
  [['engine', 'stub', '--model', 'big'], /--model needs a question/],
  [['engine', 'stub', 'hi there', '--yolo'], /--yolo needs a task id/],
  [['build', 'fix', '--verify', ' '], /check is empty/],
  [['biuld', 'x'], /Did you mean build\?/],
  [['task', 'lst'], /Did you mean task list\?/],
  [['runs', 'show', 'nope'], /no run "nope"/],
  [['land'], /The task is missing/],
])('%j is refused before any engine starts', async (args, pattern) => {
  const { engine, atris, json, hasNote } = setUp();
  engine('touch "$OUT/ran"');
  expectRefusal(await atris(args), 2, pattern);
  expect((await json(args)).error.message).toMatch(pattern);
  expect(hasNote('ran')).toBe(false);
});

test('a dash after the question adds stdin to it', async () => {
  const { engine, atris } = setUp();
  engine('cat');
  expect(JSON.parse((await atris(['--json', 'ask', 'review this', '-'], { input: 'a diff' })).stdout).text).toBe(
    'review this\n\na diff',
  );
});

test.runIf(existsSync('/dev/full'))('a full disk under stdout gets one sentence, and the run is recorded', async () => {
  const { engine, atris, json } = setUp();
  engine('echo hi; sleep 300');
  const { stderr, exitCode } = await atris(['ask', 'hi'], { stdout: openSync('/dev/full', 'w') });
  expect([exitCode, stderr.split('\n')[0]]).toEqual([1, expect.stringContaining('Cannot write to stdout')]);
  expect((await json(['runs', 'show'])).status).toBe('cancelled');
});

test('a default engine that has gone is named as the default', async () => {
  const { engine, atris, settings } = setUp();
  engine('cat');
  await atris(['engine', 'stub']);
  settings({ engines: {} });
  expectRefusal(await atris(['ask', 'hi']), 2, /default engine "stub" is gone.*atris engine reset/);
  expect((await atris(['engine', 'list'])).stdout).toContain('is gone');
});
