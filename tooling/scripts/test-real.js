// Runs the tests that need the vendors' own CLIs, offline. Arguments go to vitest.
import { join } from 'node:path';
import { ensureAgentClis } from './agent-clis.js';
import { assertCanRunOffline, runOffline } from './offline.js';
import { prepare, root } from './prepare.js';

const vitest = join(root, 'node_modules', 'vitest', 'vitest.mjs');

try {
  assertCanRunOffline();
  prepare();
  const env = { AGENT_CLIS: ensureAgentClis() };
  const command = [process.execPath, vitest, 'run', '--project', 'real', ...process.argv.slice(2)];
  process.exitCode = await runOffline(command, { cwd: root, env });
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
