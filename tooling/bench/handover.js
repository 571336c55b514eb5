import { fileURLToPath } from 'node:url';
import { ensureAgentClis } from '../scripts/agent-clis.js';
import { assertCanRunOffline, runOffline } from '../scripts/offline.js';

/** The real CLIs may run only with no network, so this group runs in a process of its own, which prints its rows. */
export async function handover() {
  assertCanRunOffline();
  const script = fileURLToPath(new URL('handover-offline.js', import.meta.url));
  if (await runOffline([process.execPath, script], { env: { AGENT_CLIS: ensureAgentClis() } })) process.exitCode = 1;
}
