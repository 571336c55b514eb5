import { startModelServer, useRealClis } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { GREEN_PROJECT } from '../pipeline-support.ts';
import { setUp } from '../support.ts';
import { openRepl } from '../terminal-support.ts';

test.each(['claude', 'gemini', 'opencode'])(
  'a conversation of two turns on %s, with an approved edit',
  async (engine) => {
    const machine = setUp(GREEN_PROJECT);
    const second = [{ write: { path: 'word.txt', content: 'quince\n' } }, { text: 'Written.' }];
    const server = await startModelServer({
      markers: { 'write it down': second },
      default: [{ text: 'The word is **quince**.' }],
    });
    onTestFinished(server.close);
    const env = useRealClis(machine.sandbox, server.url);
    const repl = await openRepl(machine, `--engine ${engine} --no-pipeline`, { env });
    repl.send('what is the word?');
    await repl.shows(/The word is quince\.[\s\S]*no file changed/);
    repl.send('write it down');
    await repl.shows(/\+quince[\s\S]*Allow it\?/);
    repl.press('y');
    await repl.shows(/Written\.[\s\S]*Undo/);

    expect(machine.read('word.txt')).toBe('quince\n');
    const { runs } = await machine.json(['runs']);
    expect(runs[0]).toMatchObject({
      lane: 'acp',
      resumed: true,
      sessionId: runs[1].sessionId,
      agentPid: runs[1].agentPid,
    });
    expect(server.requests.findLast(({ kind }) => kind === 'main').body).toContain('The word is **quince**.');
  },
);
