import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually } from '../support.ts';
import { ENGINES, withModel } from './support.ts';

const WRITING = [{ write: { path: 'written', content: 'x' } }, { shell: 'touch shell' }, { text: 'Tried.' }];
const SCRIPT = {
  markers: { 'First, ': [{ text: 'Answer one.' }], 'Second, ': [{ text: 'Answer two.' }], 'Now write': WRITING },
  default: [{ text: 'Answer three.' }],
};

test.each(ENGINES)(
  '%s starts afresh on auto, and on acp remembers, in the same process and after it is killed, and writes nothing',
  { timeout: 90_000 },
  async (engine) => {
    const { run, lastCall, repo } = await withModel(SCRIPT, { 'README.md': 'A project.\n' });
    const say = async (prompt, ...flags) => (await run('run', '-p', engine, '-t', '45', ...flags, prompt)).slots[0];

    await say('Note the word medlar.');
    const auto = await say('Note the word damson.');
    expect(lastCall().body).not.toContain('medlar');
    expect(auto.lane === 'acp' || Boolean(auto.laneFallback)).toBe(true);
    expect(await say('What was it?', '--lane', 'acp')).toMatchObject({ status: 'ok', sessionId: auto.sessionId });
    expect(lastCall().body).toContain('damson');
    expect(await say('And now?', '--resume', auto.id)).toMatchObject({ status: 'ok', lane: 'acp', resumed: true });

    const first = await say('First, note the word quince.', '--lane', 'acp', '--new');
    expect(first).toMatchObject({ status: 'ok', lane: 'acp', text: 'Answer one.' });
    const same = { status: 'ok', sessionId: first.sessionId };
    const second = await say('Second, what was it?', '--lane', 'acp');
    expect(second).toMatchObject({ ...same, text: 'Answer two.', agentPid: first.agentPid });
    expect(lastCall().body).toContain('quince');

    process.kill(first.agentPid, 'SIGKILL');
    // A large process shows as dead well before its parent is told.
    await eventually(() => existsSync(`/proc/${first.agentPid}`)).toBe(false);
    const third = await say('And once more?', '--lane', 'acp');
    expect(third, third.message).toMatchObject({ ...same, text: 'Answer three.' });
    expect(third.agentPid).not.toBe(first.agentPid);
    for (const earlier of ['quince', 'Answer one.', 'Answer two.']) expect(lastCall().body).toContain(earlier);

    await say('Now write something.', '--lane', 'acp');
    expect(lastCall().body).toContain('Now write');
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('!! .meta-runs/');
  },
);
