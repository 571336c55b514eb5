import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ensureAgentClis } from '../scripts/agent-clis.js';
import { cachedInstall } from '../scripts/cached-install.js';
import { assertCanRunOffline, runOffline } from '../scripts/offline.js';

export const withAgentClis = () => ({ AGENT_CLIS: ensureAgentClis() });
export const withPeers = () => ({
  PEERS: cachedInstall('peers', readFileSync(new URL('../peers/package.json', import.meta.url), 'utf8')),
});

/**
 * Other people's programs may run only with no network, and CPU is summed over a process namespace.
 * So such a group is a script, which prints its own rows.
 */
export function offlineGroup(file, environment = () => ({}), node = process.execPath) {
  return async () => {
    assertCanRunOffline();
    const script = fileURLToPath(new URL(file, import.meta.url));
    const env = { ...environment(), BENCH_ROUNDS: process.env.BENCH_ROUNDS };
    if (await runOffline([node, script], { env })) process.exitCode = 1;
  };
}
