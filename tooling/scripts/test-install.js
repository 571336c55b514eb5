// Installs atris outside the checkout in each way that a user can. Arguments go to vitest.
import { spawnSync } from 'node:child_process';
import { prepare, root, toolEnv } from './prepare.js';

prepare();
const args = ['run', '--project', 'install', ...process.argv.slice(2)];
process.exitCode = spawnSync('vitest', args, { cwd: root, env: toolEnv, stdio: 'inherit' }).status ?? 1;
