import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ensureAgentClis } from '../scripts/agent-clis.js';
import { cachedInstall } from '../scripts/cached-install.js';
import { assertCanRunOffline, runOffline } from '../scripts/offline.js';

export const withAgentClis = () => ({ AGENT_CLIS: ensureAgentClis() });
export const withPeers = () => ({
  PEERS: cachedInstall('peers', readFileSync(new URL('../peers/package.json', import.meta.url), 'utf8')),
});

/** Other people's programs may run only with no network, so such a group is a script, which prints its own rows. */
export function offlineGroup(file, environment) {
  return async () => {
    assertCanRunOffline();
    const script = fileURLToPath(new URL(file, import.meta.url));
    if (await runOffline([process.execPath, script], { env: environment() })) process.exitCode = 1;
  };
}
