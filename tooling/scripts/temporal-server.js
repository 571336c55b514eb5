import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './prepare.js';

const PREFIX = join(root, '.cache', 'temporal');
const START_MS = 60_000;

/** Returns the path of Temporal's CLI: `TEMPORAL_CLI`, or else conda-forge's, which it installs once. */
export function ensureTemporal() {
  const path = process.env.TEMPORAL_CLI || join(PREFIX, 'bin', 'temporal');
  if (process.env.TEMPORAL_CLI || existsSync(path)) return path;
  const args = ['create', '--yes', '--quiet', '--prefix', PREFIX, '--override-channels', '-c', 'conda-forge'];
  try {
    execFileSync('micromamba', [...args, 'temporalio-cli'], { stdio: ['ignore', 2, 2] });
  } catch (cause) {
    throw new Error("Could not install Temporal's CLI with micromamba; set TEMPORAL_CLI to its path.", { cause });
  }
  return path;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A development server on loopback, which keeps nothing. `cli` runs a command against it. */
export async function startTemporal(home) {
  const [path, port] = [ensureTemporal(), await freePort()];
  const address = `127.0.0.1:${port}`;
  const env = { HOME: home };
  const args = ['server', 'start-dev', '--headless', '--ip', '127.0.0.1', '--port', String(port)];
  const server = spawn(path, args, { env, stdio: 'ignore' });
  const stop = () => server.kill('SIGKILL');
  const cli = (...words) =>
    execFileSync(path, [...words, '--address', address], { env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });
  for (const deadline = Date.now() + START_MS; ; await sleep(300)) {
    try {
      cli('operator', 'namespace', 'describe', '--namespace', 'default');
      return { address, cli, stop };
    } catch (error) {
      if (Date.now() < deadline && server.exitCode === null) continue;
      stop();
      throw error;
    }
  }
}
