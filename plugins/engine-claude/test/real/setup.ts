import { createSandbox, runAdapter, startModelServer, useRealClis } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import { claude } from '../../src/index.ts';

/** A repository, and the real CLI pointed at a model that follows the script. */
export async function setUp(script) {
  const sandbox = createSandbox();
  const server = await startModelServer(script);
  onTestFinished(async () => {
    await server.close();
    sandbox.dispose();
  });
  const env = useRealClis(sandbox, server.url);
  const repository = sandbox.repository({ 'check.js': 'console.log("checked");\n' });
  const defaults = { prompt: 'Do the task.', cwd: repository.dir, access: { mode: 'read-only' } } as const;
  return {
    sandbox,
    env,
    repository,
    run: (request = {}) => runAdapter(claude, { ...defaults, ...request }, env),
    lastCall: () => server.requests.findLast(({ kind }) => kind === 'main'),
  };
}
