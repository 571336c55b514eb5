import { createSandbox, machineFor, runAdapter, startModelServer, useRealClis } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import engine from '../../src/index.ts';

/** The real CLI in a repository with these files, talking to a scripted model. */
export async function setUp(script, files = { 'README.md': 'A project.\n' }) {
  const sandbox = createSandbox();
  const server = await startModelServer(script);
  onTestFinished(async () => {
    await server.close();
    sandbox.dispose();
  });
  const env = useRealClis(sandbox, server.url);
  const repo = sandbox.repository(files);
  const defaults = { prompt: 'Do the task.', cwd: repo.dir, access: { mode: 'read-only' } };
  return {
    sandbox,
    repo,
    url: server.url,
    run: (request = {}, moreEnv = {}) => runAdapter(engine, { ...defaults, ...request }, { ...env, ...moreEnv }),
    machine: (moreEnv = {}) => machineFor(engine, { ...env, ...moreEnv }),
    calls: () => server.requests.filter(({ kind }) => kind === 'main'),
    changes: () => repo.git('status', '--porcelain', '--ignored').split('\n').filter(Boolean),
  };
}
