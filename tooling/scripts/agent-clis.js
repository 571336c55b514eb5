import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const MANIFEST = new URL('../agent-clis/package.json', import.meta.url);
const FOLDER = fileURLToPath(new URL('../../.cache/agent-clis', import.meta.url));

// What npm needs to reach its registry. The vendors' install scripts have no use for anyone's API keys.
const KEPT_VARIABLES = /^(path|lang|tmpdir|npm_.*|node_.*|ssl_cert_.*|.*_proxy)$/i;

/** The folder whose `node_modules/.bin` holds the pinned CLIs: AGENT_CLIS, or a copy installed on first use. */
export function ensureAgentClis() {
  if (process.env.AGENT_CLIS) return checkedFolder(resolve(process.env.AGENT_CLIS));

  const manifest = readFileSync(MANIFEST, 'utf8');
  // Written last, so that an interrupted install is not taken for a finished one.
  const stamp = join(FOLDER, 'installed.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return FOLDER;

  console.error(`Installing the pinned agent CLIs into ${FOLDER}.`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), manifest);
  install();
  writeFileSync(stamp, manifest);
  return FOLDER;
}

function checkedFolder(folder) {
  if (existsSync(join(folder, 'node_modules', '.bin'))) return folder;
  throw new Error(`AGENT_CLIS is ${folder}, which has no node_modules/.bin. Unset it to install the pinned CLIs.`);
}

function install() {
  const home = mkdtempSync(join(tmpdir(), 'atris-install-'));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name))),
    // Grok's installer would otherwise replace the developer's own copy.
    HOME: home,
    GROK_HOME: join(home, '.grok'),
    npm_config_userconfig: npmSetting('userconfig'),
    npm_config_cache: npmSetting('cache'),
  };
  try {
    const args = ['install', '--prefix', FOLDER, '--no-package-lock', '--no-audit', '--no-fund'];
    const { status } = spawnSync('npm', args, { cwd: FOLDER, env, stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new Error('npm could not install the agent CLIs. Its output is above.');
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

function npmSetting(name) {
  const { status, stdout } = spawnSync('npm', ['config', 'get', name], { cwd: FOLDER, encoding: 'utf8' });
  if (status !== 0) throw new Error('Installing the agent CLIs needs a working npm on PATH.');
  return stdout.trim();
}
