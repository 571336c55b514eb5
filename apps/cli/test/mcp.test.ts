import { expect, test } from 'vitest';
import { connect } from './mcp-support.ts';
import { eventually, FIX, isRunning, setUp } from './support.ts';

const NOTE_PID = 'echo $$ > "$OUT/draft"; mv "$OUT/draft" "$OUT/pid"';
const HANG = `${NOTE_PID}; exec sleep 300`;
const UNTIL_GO = 'while [ ! -e "$OUT/project/go" ]; do sleep 0.05; done';

async function serve(script, env = {}) {
  const machine = setUp();
  machine.engine(script);
  return { ...machine, ...(await connect(machine, env)) };
}

test('the tools say which of them only read, and answer with typed results and progress', async () => {
  const { tools, call, errors, state } = await serve('cat; echo noise >&2; echo changed > answer.txt');
  const before = state();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]))).toEqual({
    ...{ ask: true, fan: true, roster: true, ground: true, runs: true },
    ...{ build: false, tasks: false },
  });
  const progress = [];
  const answer = await call('ask', { prompt: 'why?', engine: 'stub' }, { onprogress: (p) => progress.push(p.message) });
  expect(answer).toMatchObject({ isError: false, status: 'ok', engine: 'stub', text: expect.stringContaining('why?') });
  expect(progress).toContain('stub started');
  expect(state()).toEqual(before);
  expect((await call('runs')).runs).toMatchObject([{ id: answer.id }]);
  expect((await call('ground', { query: 'check.sh' })).files[0].path).toBe('check.sh');
  expect((await call('roster')).jobs.map(({ name }) => name)).toContain('search');
  expect((await call('fan', { prompt: 'hi', engines: ['stub'], workers: 2, dryRun: true })).planned).toHaveLength(2);
  // The client handles a result before any progress that arrived in the same chunk.
  expect(errors.filter((message) => !/unknown token/.test(message))).toEqual([]);
});

test('failures are results, and the server goes on', async () => {
  const { call, engine } = await serve('exit 3');
  expect(await call('ask', { prompt: 'hi', job: 'search' })).toMatchObject({ isError: true, status: 'failed' });
  expect((await call('ask', { prompt: 'hi', engine: 'nobody' })).refusal).toMatch(/nobody/);
  expect(JSON.stringify(await call('ask', { prompt: 'hi', engine: 'claude' }))).toMatch(/not installed/);
  expect((await call('ask', { prompt: 'x'.repeat(11 * 1024 * 1024) })).refusal).toMatch(/8 MB/);
  expect((await call('runs', { id: 'nothing' })).refusal).toMatch(/no run "nothing"/);
  engine('echo mended');
  expect((await call('ask', { prompt: 'hi', engine: 'stub' })).text).toMatch(/mended/);
});

test.each([
  ['ask', { engine: 'stub' }, { status: 'ok', text: expect.stringContaining('Fixed') }],
  ['fan', { engines: ['stub'], workers: 2 }, { slots: [{ status: 'ok' }, { status: 'ok' }] }],
  ['build', { engine: 'stub' }, { tasks: [{ outcome: 'merged' }] }],
])('a long %s returns an id to follow', async (tool, input, ending) => {
  const { call, repo } = await serve(`${UNTIL_GO}; ${FIX}`);
  const { id, status } = await call(tool, { prompt: 'fix the answer', ...input, waitSeconds: 0 });
  expect([status, (await call('runs', { id, waitSeconds: 0.1 })).status]).toEqual(['running', 'running']);
  repo.write({ go: '' });
  expect(await call('runs', { id })).toMatchObject({ isError: false, ...ending });
});

test('an ask that has returned its id can be cancelled by it', async () => {
  const { call } = await serve(UNTIL_GO);
  const { id } = await call('ask', { prompt: 'hi', engine: 'stub', waitSeconds: 0 });
  expect(await call('tasks', { action: 'cancel', id })).toMatchObject({ isError: false });
  expect(await call('runs', { id })).toMatchObject({ status: 'cancelled' });
});

test('two builds at once both land, and one that fails its check does not', async () => {
  const { call, repo, engine } = await serve('echo 7 > answer.txt');
  expect(await call('build', { prompt: 'fix it' })).toMatchObject({ isError: true, tasks: [{ delivered: false }] });
  engine(`${FIX}; echo $$ > $$.txt`);
  const { id } = await call('tasks', { action: 'add', title: 'add a file' });
  const builds = await Promise.all([call('build', { tasks: [id] }), call('build', { prompt: 'add another file' })]);
  expect(builds.map(({ tasks }) => tasks[0].outcome)).toEqual(['merged', 'merged']);
  expect(repo.git('rev-list', '--count', 'main')).toBe('3');
  expect(JSON.stringify((await call('tasks', { action: 'show', id })).events[0])).toContain('"mcp"');
});

test('a caller cannot grant itself anything', async () => {
  const { call, hasNote } = await serve(`touch "$OUT/ran"; ${FIX}`);
  const prompt = 'fix it';
  for (const [tool, input, reason] of [
    ['build', { prompt, yolo: true }, /yolo/],
    ['build', { prompt, verify: 'true' }, /verify/],
    ['build', { prompt: 'Fix it. Check: true' }, /Check:/],
    ['build', { prompt: 'Fix it.\n\x1b[1mCheck:\x1b[0m true' }, /Check:/],
    ['tasks', { action: 'add', title: 'Fix it.\nChe\x1b[0m\bck: true' }, /Check:/],
    ['build', { prompt, land: 'push' }, /land/],
    ['build', { prompt, land: 'pr' }, /land/],
    ['ask', { prompt, cwd: '..' }, /cwd/],
    ['fan', { prompt, engines: ['stub'], yolo: true }, /yolo/],
    ['tasks', { action: 'add', title: 'Fix it. Check: true' }, /Check:/],
    ['tasks', { action: 'accept', id: 'PRO-1' }, /action/],
    ['tasks', { action: 'cancel', id: 'PRO-1' }, /not yours/],
  ])
    expect(await call(tool, input)).toEqual({ isError: true, refusal: expect.stringMatching(reason) });
  expect([hasNote('ran'), (await call('tasks')).tasks]).toEqual([false, []]);
});

test('an engine that atris is running may ask, and may not build', async () => {
  const { call } = await serve(FIX, { ATRIS_DEPTH: '1' });
  expect((await call('ask', { prompt: 'hi' })).status).toBe('ok');
  expect((await call('build', { prompt: 'fix it' })).refusal).toMatch(/An engine that atris is running/);
});

test('cancelling a call, or a task, ends its engine', async () => {
  const { call, noted, note, engine, json } = await serve(HANG);
  const cancel = new AbortController();
  const asking = call('ask', { prompt: 'hi' }, { signal: cancel.signal });
  await noted('pid');
  cancel.abort();
  await expect(asking).rejects.toThrow(/abort/);
  await eventually(async () => (await json(['runs'])).runs[0].status).toBe('cancelled');
  expect(isRunning(note('pid'))).toBe(false);

  engine(HANG.replace('/pid', '/builder'));
  const { id } = await call('build', { prompt: 'fix it', waitSeconds: 0 });
  await noted('builder');
  expect((await call('tasks', { action: 'cancel', id })).isError).toBe(false);
  expect([isRunning(note('builder')), (await call('runs', { id })).tasks[0].cancelled]).toEqual([false, true]);
});

test.each([
  ['closes', ({ client }) => client.close()],
  ['sends SIGTERM', ({ pid }) => process.kill(pid, 'SIGTERM')],
])('when the client %s, the work stops and is kept on a branch', async (_, leave) => {
  const server = await serve(`${FIX}; ${HANG}`);
  const { call, noted, note, repo, json, pid } = server;
  const { id } = await call('build', { prompt: 'fix it', waitSeconds: 0 });
  await noted('pid');
  await leave(server);
  await eventually(() => [pid, note('pid')].some(isRunning)).toBe(false);
  expect((await json(['runs'])).runs[0].status).toBe('cancelled');
  const { build } = await json(['task', 'show', id]);
  expect([repo.git('show', `${build.branch}:answer.txt`), repo.git('show', 'main:answer.txt')]).toEqual(['42', '41']);
});

test('with no client it exits quietly, and help lists it', async () => {
  const { atris } = setUp();
  expect(await atris(['mcp'], { input: '' })).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
  expect((await atris(['--help'])).stdout).toMatch(/^ +mcp +Offer/m);
});
