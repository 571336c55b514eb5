import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';

// What npm needs to reach its registry. An install script has no use for anyone's API keys.
const NETWORK_VARIABLES = /^(node_extra_ca_certs|ssl_cert_.*|.*_proxy|npm_config_(registry|cafile))$/i;

/** Lets npm use this machine's registry, certificates and cache from a throwaway HOME. */
export function npmEnvironment() {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => NETWORK_VARIABLES.test(name))),
    ...Object.fromEntries(['userconfig', 'globalconfig', 'cache'].map((key) => [`npm_config_${key}`, npmSetting(key)])),
  };
}

function npmSetting(name) {
  const { status, stdout } = spawnSync('npm', ['config', 'get', name], { cwd: tmpdir(), encoding: 'utf8' });
  if (status !== 0) throw new Error('This needs a working npm on PATH.');
  return stdout.trim();
}
