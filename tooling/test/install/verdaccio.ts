import { join } from 'node:path';
import { createSandbox, refusingUrl, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { vi } from 'vitest';
import { cachedInstall } from '../../scripts/cached-install.js';

// Kept out of the workspace, because the names of its dependencies trip the lockfile check.
const MANIFEST = JSON.stringify({ private: true, dependencies: { verdaccio: '6.8.0' } });
const OPEN = { access: '$all', publish: '$all' };

/** An empty registry on loopback. It has no uplink, and holds only atris's packages and adapters. */
export async function startRegistry() {
  const program = join(cachedInstall('verdaccio', MANIFEST), 'node_modules/.bin/verdaccio');
  const sandbox = createSandbox();
  const url = await refusingUrl();
  const config = {
    storage: join(sandbox.root, 'storage'),
    packages: { '@atris/*': OPEN, 'atris-engine-*': OPEN },
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  };
  writeFiles(sandbox.root, { 'config.yaml': JSON.stringify(config) });
  const server = execa(program, ['--config', join(sandbox.root, 'config.yaml'), '--listen', url], {
    env: sandbox.env,
    extendEnv: false,
    reject: false,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  await vi.waitFor(() => fetch(`${url}/-/ping`), { timeout: 60_000, interval: 200 });
  return {
    url,
    /** npm will not publish without a token, even to a registry that asks for none. */
    publishFlags: [`--registry=${url}`, `--${url.replace('http:', '')}/:_authToken=dummy`],
    async stop() {
      server.kill();
      await server;
      sandbox.dispose();
    },
  };
}
