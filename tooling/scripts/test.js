import { spawnSync } from 'node:child_process';
import { prepare, root, toolEnv } from './prepare.js';

prepare();
const args = ['run', '--project', 'default', ...process.argv.slice(2)];
process.exitCode = spawnSync('vitest', args, { cwd: root, env: toolEnv, stdio: 'inherit' }).status ?? 1;
