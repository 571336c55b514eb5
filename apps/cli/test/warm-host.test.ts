import { copyFileSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ACP, habits, setUpAgent } from './acp-support.ts';
import { ACP_AGENT, eventually, isRunning } from './support.ts';

const gone = (...pids) => eventually(() => pids.filter(isRunning)).toEqual([]);

test('simultaneous first calls yield one private host, which keeps a bounded number of agents', async () => {
  const { run, hosts, json, atris } = setUpAgent();
  const runs = await Promise.all([1, 2, 3, 4].map(() => run('hi')));
  expect(runs.map(({ status }) => status)).toEqual(Array(4).fill('ok'));
  const [host, ...others] = await hosts();
  expect(others).toEqual([]);
  expect(host.agents.map(({ pid }) => pid)).toEqual(expect.arrayContaining(runs.map(({ reply }) => reply.pid)));
  expect([host.socket, dirname(host.socket)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);

  const { slots } = await json(['fan', '-p', 'agent', '-w', '11', '--strict', '{"wait":1500}']);
  const pids = slots.map(({ agentPid }) => agentPid);
  await eventually(() => pids.filter(isRunning).length).toBe(8);

  expect((await atris(['warm', 'stop'])).stdout).toBe('Stopped the warm host and 8 agents.');
  expect(pids.filter(isRunning)).toEqual([]);
  expect((await atris(['warm', 'status'])).stdout).toMatch(/^No warm host/);
});

test('a changed environment or agent gets a new process, and another shell does not', async () => {
  const { run, agent, sandbox } = setUpAgent();
  const script = join(sandbox.root, 'agent.mjs');
  copyFileSync(ACP_AGENT, script);
  agent({ acp: ['node', script] });
  const pidWith = async (env) => (await run('hi', [], { env })).reply.pid;
  const first = await pidWith({ KEY: 'a' });
  expect(await pidWith({ KEY: 'a', OLDPWD: '/', SHLVL: '3' })).toBe(first);
  expect(await pidWith({ KEY: 'b' })).not.toBe(first);
  utimesSync(script, 1, 1);
  expect(await pidWith({ KEY: 'a' })).not.toBe(first);
});

test.each([
  [{}, true],
  [{ ignoresCancel: true }, false],
])('killing the client cancels its turn (%j)', async (values, survives) => {
  const { atris, run, note, noted, hosts } = setUpAgent();
  const client = atris(['run', '-p', 'agent', '{"stream":"Well.\\n","hang":true}'], habits(values));
  await new Promise((resolve) => client.stdout.once('data', resolve));
  client.kill('SIGKILL');
  await noted('cancelled');
  await eventually(async () => (await hosts())[0].agents.map(({ busy }) => busy)).toEqual(survives ? [false] : []);
  if (!survives) await gone(note('cancelled'));
  expect((await run('go on', ACP, habits(values))).reply.earlier).toHaveLength(1);
});

test('a turn that runs out of time is cancelled', async () => {
  const { run, hasNote } = setUpAgent();
  await run('warm up');
  expect(await run({ hang: true }, ['-t', '2'])).toMatchObject({ status: 'timeout', exitCode: 124 });
  expect(hasNote('cancelled')).toBe(true);
});

test('killing the host leaves no agent, fails the turn, and the next run starts another', async () => {
  const { run, note, noted, hosts } = setUpAgent();
  const turn = run({ stream: 'Well', background: true, hang: true });
  await noted('child');
  process.kill((await hosts())[0].pid, 'SIGKILL');
  expect(await turn).toMatchObject({ status: 'failed', message: 'The warm host has ended.' });
  await gone(note('prompts'), note('child'));
  expect((await run('go on', ACP)).reply.earlier).toHaveLength(1);
});

test.each([[[]], [['--yolo']]])('what a turn starts in the background ends with it (%j)', async (flags) => {
  const { run, note } = setUpAgent();
  expect((await run({ background: true }, flags)).status).toBe('ok');
  await gone(note('child'));
});

test('the host exits when idle, and when its home is deleted', async () => {
  const { run, hosts, sandbox } = setUpAgent();
  const idle = await run('hi', [], { env: { ATRIS_WARM_IDLE_SECONDS: '0.5' } });
  await gone(idle.reply.pid);
  await eventually(hosts).toEqual([]);

  const { reply } = await run('hi');
  const [host] = await hosts();
  rmSync(join(sandbox.home, '.atris'), { recursive: true });
  await gone(reply.pid, host.pid);
});

test('a home too deep for a socket works', async () => {
  const { run, atris, sandbox } = setUpAgent();
  const ATRIS_HOME = join(sandbox.root, 'd'.repeat(120));
  mkdirSync(ATRIS_HOME);
  copyFileSync(join(sandbox.home, '.atris/settings.json'), join(ATRIS_HOME, 'settings.json'));
  const options = { env: { ATRIS_HOME } };
  const [first, second] = [await run('hi', [], options), await run('hi', [], options)];
  const { stopped } = JSON.parse((await atris(['warm', 'stop', '--json'], options)).stdout);
  rmSync(dirname(stopped[0].socket), { recursive: true });
  expect(second.reply.pid).toBe(first.reply.pid);
});

test('a host that does not answer is shown as that, and can be stopped', async () => {
  const { run, hosts, atris } = setUpAgent();
  const { reply } = await run('hi');
  const [{ pid }] = await hosts();
  process.kill(pid, 'SIGSTOP');
  expect(await hosts()).toMatchObject([{ pid, isHung: true }]);
  await atris(['warm', 'stop']);
  await gone(pid, reply.pid);
});
