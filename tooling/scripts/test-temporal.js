// Runs the tests that need a Temporal server. Arguments go to vitest.
import { spawnSync } from 'node:child_process';
import { prepare, root, toolEnv } from './prepare.js';
import { ensureTemporal } from './temporal-server.js';

prepare();
ensureTemporal();
const args = ['run', '--project', 'temporal', ...process.argv.slice(2)];
process.exitCode = spawnSync('vitest', args, { cwd: root, env: toolEnv, stdio: 'inherit' }).status ?? 1;
