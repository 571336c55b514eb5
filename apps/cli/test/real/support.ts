// A start of opencode or Gemini CLI costs seconds of CPU, so a test asks all that it can of one warm process.
import { startModelServer, useRealClis } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import { setUp } from '../support.ts';

export const ENGINES = ['claude', 'codex', 'opencode', 'gemini', 'grok'];

export const PROJECT = {
  'check.sh': 'grep -qx 42 answer.txt\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }',
};

export const writeAnswer = (content) => ({ write: { path: 'answer.txt', content } });

/** A machine whose real CLIs talk to a model with this script. */
export async function withModel(script, files = PROJECT) {
  const machine = setUp(files);
  const server = await startModelServer(script);
  onTestFinished(server.close);
  const env = useRealClis(machine.sandbox, server.url);
  return {
    ...machine,
    server,
    env,
    run: (...args) => machine.json(args, { env }),
    lastCall: () => server.requests.findLast(({ kind }) => kind === 'main'),
  };
}
