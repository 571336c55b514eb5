import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stopWarmHosts } from '@atris/runner';
import { createSandbox, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../bin/run.cjs', import.meta.url));
export const ACP_AGENT = fileURLToPath(new URL('acp-agent.js', import.meta.url));

/** A project whose check passes only once `answer.txt` says 42. */
export const FAILING_PROJECT = {
  'answer.txt': '41\n',
  'other.txt': 'other\n',
  'check.sh': 'grep -qx 42 answer.txt\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }\n',
};
export const FIX = 'echo 42 > answer.txt; echo Fixed.';

/** A machine with atris and no other agent, and on it a repository. */
export function setUp(files = FAILING_PROJECT, name = 'project') {
  const sandbox = createSandbox();
  onTestFinished(async () => {
    await stopWarmHosts(join(sandbox.home, '.atris'));
    sandbox.dispose();
  });
  const repo = sandbox.repository(files, name);
  const machine = { engines: {} };
  const settings = (values) =>
    writeFiles(sandbox.home, { '.atris/settings.json': JSON.stringify(Object.assign(machine, values)) });

  const start = (args, { env = {}, ...options } = {}) =>
    execa(process.execPath, [BIN, ...args], {
      cwd: repo.dir,
      env: { ...sandbox.env, OUT: sandbox.root, ...env },
      extendEnv: false,
      reject: false,
      ...('input' in options ? {} : { stdin: 'ignore' }),
      ...options,
    });

  return {
    sandbox,
    repo,
    settings,
    atris: start,
    async json(args, options = {}) {
      const { stdout, stderr, exitCode } = await start([...args, '--json'], options);
      return { ...JSON.parse(stdout), exitCode, stderr };
    },
    /** Defines a `command` engine from a shell script. Scripts leave notes for the test in `$OUT`. */
    engine(script, { id = 'stub', ...more } = {}) {
      machine.engines[id] = { command: ['sh', '-c', script], ...more };
      settings({});
    },
    /** Defines an `acp` engine, whose agent takes its orders from each prompt. */
    agent({ id = 'agent', ...more } = {}) {
      machine.engines[id] = { acp: [process.execPath, ACP_AGENT], ...more };
      settings({});
    },
    read: (path) => readFileSync(join(repo.dir, path), 'utf8'),
    note: (name) => readFileSync(join(sandbox.root, name), 'utf8').trim(),
    hasNote: (name) => existsSync(join(sandbox.root, name)),
    noted: (name) => eventually(() => existsSync(join(sandbox.root, name))).toBe(true),
    /** Everything about the checkout that atris must leave alone. */
    state: () => [
      repo.git('status', '--porcelain', '--ignored'),
      repo.git('for-each-ref'),
      repo.git('diff'),
      repo.git('diff', '--cached'),
    ],
  };
}

export const eventually = (look) => expect.poll(look, { timeout: 30_000, interval: 50 });

/** A zombie has ended, though its pid is still there. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** For tests that need more than Node, npm and git. */
export function findTool(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** One sentence or two on stderr, with no stack. */
export function expectRefusal({ exitCode, stderr }, code, pattern) {
  expect(stderr).toMatch(pattern);
  expect(stderr).toMatch(/^atris: [^\n]+$/);
  expect(exitCode).toBe(code);
}
