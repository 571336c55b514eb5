// Runs one suite of tests, after installing what it needs. The first argument names it, and the rest go to vitest.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { ensureAgentClis } from './agent-clis.js';
import { ensureNode24 } from './node-24.js';
import { assertCanRunOffline, runOffline } from './offline.js';
import { prepare, root, toolEnv } from './prepare.js';
import { ensureTemporal } from './temporal-server.js';

const [suite, ...filters] = process.argv.slice(2);
const vitest = (project) => [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--project', project, ...filters];

function run(project, node = process.execPath) {
  const env = { ...toolEnv, PATH: [dirname(node), toolEnv.PATH].join(delimiter) };
  return spawnSync(node, vitest(project), { cwd: root, env, stdio: 'inherit' }).status ?? 1;
}

const SUITES = {
  default: () => run('default'),
  node24: () => run('default', ensureNode24()),
  faults: () => run('faults'),
  install: () => run('install'),
  temporal() {
    ensureTemporal();
    return run('temporal');
  },
  real() {
    assertCanRunOffline();
    return runOffline([process.execPath, ...vitest('real')], { cwd: root, env: { AGENT_CLIS: ensureAgentClis() } });
  },
};

try {
  prepare();
  process.exitCode = await SUITES[suite]();
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
