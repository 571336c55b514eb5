import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { condaProgram } from './conda-program.js';

const START_MS = 60_000;

export function ensureTemporal() {
  return condaProgram({ program: 'temporal', spec: 'temporalio-cli', variable: 'TEMPORAL_CLI' });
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
