import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACP, habits, setUpAgent } from './acp-support.ts';
import { eventually, expectRefusal, isRunning } from './support.ts';

test('auto starts a conversation on a warm process, and acp continues the last', async () => {
  const { run, repo, sandbox } = setUpAgent();
  const first = await run('one');
  const second = await run('two');
  expect(second).toMatchObject({ lane: 'acp', resumed: false, reply: { pid: first.reply.pid, earlier: [] } });

  repo.write({ 'other.txt': 'edited since' });
  const third = await run({ read: 'other.txt', write: 'stray' }, ['--engine', 'acp']);
  expect(third).toMatchObject({
    resumed: true,
    sessionId: second.sessionId,
    reply: { pid: first.reply.pid, earlier: ['two'], answers: ['edited since'] },
  });
  expect(existsSync(join(repo.dir, 'stray'))).toBe(false);
  expect(readdirSync(join(sandbox.home, '.atris/snapshots'))).toEqual([]);
  const file = (name) => JSON.parse(readFileSync(join(third.runDir, 'agent', name), 'utf8'));
  expect(file('meta.json')).toMatchObject({ engine: 'acp', session_id: second.sessionId, resumed: true });
  expect(file('state/session.json')).toEqual({ sessionId: second.sessionId, cwd: repo.dir, protocolVersion: 1 });

  expect((await run('four', [...ACP, '--new'])).reply.earlier).toEqual([]);
  expect((await run('five', ['--resume', first.runId])).reply.earlier).toEqual(['one']);
  expect((await run('six', ACP)).reply.earlier).toEqual(['one', 'five']);
  const elsewhere = await run('seven', [...ACP, '-C', sandbox.repository({ a: '' }, 'other').dir]);
  expect(elsewhere.reply.earlier).toEqual([]);
  expect(elsewhere.stderr).toContain('no earlier conversation');
});

test('a killed agent is restored with its history, which stays out of the answer', async () => {
  const { run } = setUpAgent();
  const first = await run('one', ACP);
  process.kill(first.reply.pid, 'SIGKILL');
  const second = await run('two', ACP);
  expect(second.reply.earlier).toEqual(['one']);
  expect(second.reply.pid).not.toBe(first.reply.pid);
  expect(readFileSync(join(second.runDir, 'agent/stdout.txt'), 'utf8')).not.toContain('REPLAYED');
});

test('a warm agent that dies before the prompt is sent is replaced', async () => {
  const { run } = setUpAgent();
  const ask = (prompt) => run(prompt, [...ACP, '-m', 'big'], habits({ hasMenu: true, diesOnceUsed: true }));
  const first = await ask('one');
  const second = await ask('two');
  expect(second).toMatchObject({ status: 'ok', reply: { earlier: ['one'], model: 'big' } });
  expect(second.reply.pid).not.toBe(first.reply.pid);
});

test.each(['fail', 'off', 'empty'])(
  'a conversation that cannot be loaded (%s) is an error, and sends nothing',
  async (load) => {
    const { run, note, json } = setUpAgent({ command: ['sh', '-c', 'echo fresh'] });
    const first = await run('one', ACP, habits({ load }));
    expect((await run('two', ACP, habits({ load }))).reply.earlier).toEqual(['one']);
    process.kill(first.reply.pid, 'SIGKILL');
    for (const flags of [ACP, ['--resume', first.runId]]) {
      const lost = await run('three', flags, habits({ load }));
      expect(lost).toMatchObject({ status: 'failed', exitCode: 1, text: '' });
      expect(lost.message).toMatch(/could not be restored.*--new/);
    }
    expect(note('prompts').split('\n')).toHaveLength(2);
    expect((await json(['engine', 'health'])).coolings).toEqual([]);
    expect((await run('four', [...ACP, '--new'], habits({ load }))).status).toBe('ok');
  },
);

test('a process that missed a turn does not continue from its own copy', async () => {
  const { run } = setUpAgent();
  await run('one', ACP);
  await run('two', ACP, { env: { CHANGED: '1' } });
  expect((await run('three', ACP)).reply.earlier).toEqual(['one', 'two']);
});

test('a collected note is enough to go on, also after an editor has rewritten it', async () => {
  const { run, atris, repo, sandbox } = setUpAgent({ enforcesReadOnly: true });
  const first = await run('one');
  const { stdout: path } = await atris(['collect', '--run-id', first.runId, '--to', 'memory/raw']);
  const asBlock = readFileSync(path, 'utf8').replace(/^session_ids: .*/m, `session_ids:\n  agent: ${first.sessionId}`);
  writeFileSync(path, `\ufeff${asBlock.replaceAll('\n', '\r\n')}`);
  const forget = async () => {
    await atris(['warm', 'stop']);
    rmSync(join(repo.dir, '.meta-runs'), { recursive: true });
    for (const end of ['', '-wal', '-shm']) rmSync(join(sandbox.home, `.atris/atris.db${end}`), { force: true });
  };
  await forget();
  expect((await run('two', ACP)).reply.earlier).toEqual(['one']);
  await forget();
  expect((await run('three', ['--resume', first.runId])).reply.earlier).toEqual(['one', 'two']);
  expect((await run('four', ['--resume', path])).reply.earlier).toHaveLength(3);
});

test('each slot of a fan continues its own conversation, and an ask can be continued', async () => {
  const { json, run } = setUpAgent();
  const first = await json(['fan', '-p', 'agent', '-w', '3', 'one']);
  const sessions = first.slots.map(({ sessionId }) => sessionId);
  expect(new Set(sessions).size).toBe(3);
  for (const flags of [
    ['-p', 'agent', '-w', '3', ...ACP],
    ['--resume', first.id],
  ]) {
    const { slots } = await json(['fan', ...flags, 'more']);
    expect(slots.map(({ status, sessionId }) => [status, sessionId])).toEqual(sessions.map((id) => ['ok', id]));
  }
  const asked = await json(['ask', 'a question', '-e', 'agent']);
  expect(asked.lane).toBe('acp');
  expect((await run('and?', ['--resume', asked.id])).reply.earlier).toEqual(['a question']);
});

test('simultaneous turns of one conversation take turns', async () => {
  const { run } = setUpAgent();
  await run('one');
  const turns = await Promise.all([1, 2, 3].map(() => run({ wait: 200 }, ACP)));
  expect(turns.map(({ reply }) => reply.earlier.length).sort()).toEqual([1, 2, 3]);
});

test('a wrong resume or lane is refused before anything starts', async () => {
  const { run, atris, engine, sandbox, note } = setUpAgent();
  engine('echo plain');
  const { runId } = await run('one');
  const other = sandbox.repository({ a: '' }, 'other').dir;
  const cases = [
    [['-p', 'agent', '--resume', 'nope'], 2, /no run or note "nope"/],
    [['-p', 'agent', '--resume', runId, '--new'], 2, /contradict/],
    [['-p', 'agent', '--resume', runId, '--worktree'], 2, /tied to its folder/],
    [['-p', 'agent', '--resume', runId, '-C', other], 2, /belongs to .*project/],
    [['-p', 'stub', '--resume', runId], 2, /none of stub/],
    [['-p', 'agent,stub', ...ACP], 3, /stub has no ACP agent/],
    [['-p', 'agent', '--lane', 'cli'], 3, /only ACP/],
  ];
  for (const [flags, code, pattern] of cases) expectRefusal(await atris(['fan', ...flags, 'two']), code, pattern);
  expect(note('prompts').split('\n')).toHaveLength(1);
});

test('a turn that follows a killed one at once waits for it, in the same process', async () => {
  const { run, atris } = setUpAgent();
  const slow = habits({ cancelMs: 800 });
  const first = await run('one', ACP, slow);
  const client = atris(['run', '-p', 'agent', ...ACP, '{"stream":"Well.\\n","hang":true}'], slow);
  await new Promise((resolve) => client.stdout.once('data', resolve));
  client.kill('SIGKILL');
  const { reply } = await run('three', ACP, slow);
  expect(reply.earlier).toHaveLength(2);
  expect(reply.pid === first.reply.pid || !isRunning(first.reply.pid)).toBe(true);
});

test('an agent that cannot load keeps its conversation while it is busy, or asked for in another environment', async () => {
  const { run, note } = setUpAgent();
  const off = habits({ load: 'off' });
  const { runId } = await run('one', ACP, off);
  const other = await run('two', ACP, { env: { ...off.env, CHANGED: '1' } });
  expect(other.message).toContain('another environment');
  const borrower = run({ wait: 1500 }, [], off);
  await eventually(() => note('prompts').split('\n')).toHaveLength(2);
  expect((await run('three', ['--resume', runId], off)).reply.earlier).toEqual(['one']);
  await borrower;
});

test('after --new, a follow-up goes to the new conversation even if that got no reply', async () => {
  const { run } = setUpAgent();
  await run('old topic', ACP);
  await run({ error: [-32603, 'Broken'] }, [...ACP, '--new']);
  expect((await run('go on', ACP)).reply.earlier).toEqual([expect.stringContaining('Broken')]);
});
