import { startModelServer, useRealClis } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, isRunning, setUp } from '../support.ts';

const WRITING = [{ write: { path: 'written', content: 'x' } }, { shell: 'touch shell' }, { text: 'Tried.' }];
const SCRIPT = {
  markers: { 'First, ': [{ text: 'Answer one.' }], 'Second, ': [{ text: 'Answer two.' }], 'Now write': WRITING },
  default: [{ text: 'Answer three.' }],
};

async function setUpReal(engine) {
  const server = await startModelServer(SCRIPT);
  onTestFinished(server.close);
  const machine = setUp({ 'README.md': 'A project.\n' });
  const env = useRealClis(machine.sandbox, server.url);
  const run = async (prompt, ...flags) =>
    (await machine.json(['run', '-p', engine, '-t', '45', ...flags, prompt], { env })).slots[0];
  const lastSent = () => server.requests.findLast(({ kind }) => kind === 'main').body;
  return { ...machine, run, lastSent };
}

describe.each(['claude', 'codex', 'opencode', 'gemini', 'grok'])('%s', (engine) => {
  test('remembers, in the same process and after it is killed, and writes nothing', async () => {
    const { run, lastSent, repo } = await setUpReal(engine);
    const first = await run('First, note the word quince.', '--lane', 'acp');
    expect(first).toMatchObject({ status: 'ok', lane: 'acp', text: 'Answer one.' });
    const same = { status: 'ok', sessionId: first.sessionId };

    const second = await run('Second, what was it?', '--lane', 'acp');
    expect(second).toMatchObject({ ...same, text: 'Answer two.', agentPid: first.agentPid });
    expect(lastSent()).toContain('quince');

    process.kill(first.agentPid, 'SIGKILL');
    await eventually(() => isRunning(first.agentPid)).toBe(false);
    const third = await run('And once more?', '--lane', 'acp');
    expect(third).toMatchObject({ ...same, text: 'Answer three.' });
    expect(third.agentPid).not.toBe(first.agentPid);
    for (const earlier of ['quince', 'Answer one.', 'Answer two.']) expect(lastSent()).toContain(earlier);

    await run('Now write something.', '--lane', 'acp');
    expect(lastSent()).toContain('Now write');
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('!! .meta-runs/');
  });

  test('on auto starts afresh each time, and acp goes on from there', async () => {
    const { run, lastSent } = await setUpReal(engine);
    await run('First, note the word quince.');
    const second = await run('Second, note the word medlar.');
    expect(lastSent()).not.toContain('quince');
    expect(second.lane === 'acp' || Boolean(second.laneFallback)).toBe(true);
    expect(await run('What was it?', '--lane', 'acp')).toMatchObject({ status: 'ok', sessionId: second.sessionId });
    expect(lastSent()).toContain('medlar');
    expect(await run('And now?', '--resume', second.id)).toMatchObject({ status: 'ok', lane: 'acp', resumed: true });
  });
});
