import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Secrets } from '@atris/store';
import { createSandbox } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import { ground as fromSource } from '../src/index.ts';

export function setUp(files, ground = fromSource) {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository(files);
  const home = join(sandbox.home, '.atris');
  const secrets = new Secrets({ SERVICE_TOKEN: 'swordfishtrombone' });
  const search = (query, { root = repo.dir, ...options } = {}) =>
    ground({ root, home, env: sandbox.env, secrets }, query, options);
  return {
    sandbox,
    repo,
    search,
    paths: async (query, options = {}) => (await search(query, options)).files.map(({ path }) => path),
    databases: () =>
      readdirSync(join(home, 'indexes'))
        .filter((name) => name.endsWith('.db'))
        .map((name) => join(home, 'indexes', name)),
  };
}
