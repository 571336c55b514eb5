import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const SYSTEM_FOLDERS = ['/usr/bin', '/bin', '/usr/sbin', '/sbin'];
const DISPLAY_VARIABLES = ['CI', 'TERM', 'NO_COLOR', 'FORCE_COLOR', 'GITHUB_ACTIONS'];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

// The closing `exit` keeps the shell from replacing itself with the command: as process 1 it reaps orphans.
const INIT = '"$0" link set lo up && "$@"; exit $?';

/** Throws, naming the reason, unless `runOffline` can work on this machine. */
export function assertCanRunOffline() {
  if (process.platform !== 'linux') {
    throw new Error('The real agent CLIs run only inside Linux namespaces. Use a Linux container or virtual machine.');
  }
  const [unshare, ...args] = inNamespaces(['true']);
  const { status, stderr } = spawnSync(unshare, args, { encoding: 'utf8' });
  if (status === 0) return;
  throw new Error(`Cannot create namespaces: ${stderr?.trim()}\nAllow unprivileged user namespaces, or run as root.`);
}

/**
 * Runs a command with no network but loopback, a throwaway HOME and a scrubbed environment plus `env`.
 * Whatever it leaves running ends with it. Files are not sandboxed. Resolves to its exit code.
 */
export async function runOffline(command, { cwd, env = {} } = {}) {
  const [unshare, ...args] = inNamespaces(command);
  const scratch = mkdtempSync(join(tmpdir(), 'atris-'));
  const child = spawn(unshare, args, { cwd, env: { ...scrubbedEnvironment(scratch), ...env }, stdio: 'inherit' });

  let interruption;
  // unshare ignores gentler signals while it waits for its child.
  const stop = (signal) => {
    interruption = signal;
    child.kill('SIGKILL');
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    const [code, signal] = await once(child, 'exit');
    return code ?? 128 + constants.signals[interruption ?? signal];
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

function inNamespaces(command) {
  const flags = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  if (process.getuid() !== 0) flags.push('--map-root-user');
  return [findTool('unshare', 'util-linux'), ...flags, '/bin/sh', '-c', INIT, findTool('ip', 'iproute2'), ...command];
}

function findTool(name, systemPackage) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...SYSTEM_FOLDERS];
  const path = folders.map((folder) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (path) return path;
  throw new Error(`Running the agent CLIs offline needs \`${name}\`. Install the ${systemPackage} package.`);
}

function scrubbedEnvironment(scratch) {
  const [HOME, TMPDIR] = [join(scratch, 'home'), join(scratch, 'tmp')];
  for (const folder of [HOME, TMPDIR]) mkdirSync(folder);
  const display = Object.fromEntries(DISPLAY_VARIABLES.map((name) => [name, process.env[name]]));
  const PATH = [dirname(process.execPath), ...SYSTEM_FOLDERS].join(delimiter);
  return { ...display, HOME, TMPDIR, PATH, LANG: 'C.UTF-8' };
}
