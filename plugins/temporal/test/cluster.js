// In JavaScript, since a benchmark uses it too.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSandbox, writeFiles } from '@atris/testkit';
import { execa } from 'execa';

const BIN = fileURLToPath(new URL('../../../apps/cli/bin/run.cjs', import.meta.url));
const PLUGIN = fileURLToPath(new URL('..', import.meta.url));

// It runs the line of its task that starts with RUN, or after a conflict the one that starts with MEND.
const OBEDIENT = `prompt=$(cat); id=$(echo "$prompt" | sed -n 's/^## Task //p'); echo "$NAME $id" >> "$OUT/runs"
case "$prompt" in *"conflict to resolve"*) word=MEND;; *) word=RUN;; esac
eval "$(echo "$prompt" | sed -n "s/^$word //p")"`;

/** Machines that share only a git remote and a Temporal server. The one that builds has no engine. */
export function createCluster(address) {
  const sandbox = createSandbox();
  const repo = sandbox.repository({ 'shared.txt': 'start\n', 'atris/settings.json': '{ "verify": "true" }\n' });
  const remote = join(sandbox.root, 'remote.git');
  repo.git('clone', '--quiet', '--bare', '.', remote);
  repo.git('remote', 'add', 'origin', remote);
  const started = [];

  function machine(name, cwd, settings) {
    const home = join(sandbox.root, `home-${name}`);
    const plugins = [{ name: '@atris/plugin-temporal', type: 'link', root: PLUGIN }];
    writeFiles(home, {
      '.gitconfig': readFileSync(join(sandbox.home, '.gitconfig'), 'utf8'),
      '.atris/settings.json': JSON.stringify(settings),
      '.atris/plugins/package.json': JSON.stringify({ oclif: { schema: 1, plugins } }),
    });
    return (args, env = {}) => {
      const child = execa(process.execPath, [BIN, ...args], {
        cwd,
        env: { ...sandbox.env, HOME: home, OUT: sandbox.root, NAME: name, ...env },
        extendEnv: false,
        reject: false,
        stdin: 'ignore',
      });
      started.push(child);
      return child;
    };
  }

  const atris = machine('builder', repo.dir, {});
  return {
    sandbox,
    repo,
    atris,
    parcels: () => repo.git('ls-remote', 'origin', 'refs/atris/*'),
    lines: (name) =>
      existsSync(join(sandbox.root, name)) ? readFileSync(join(sandbox.root, name), 'utf8').trim().split('\n') : [],
    add: (run, { mend = ':', flags = [] } = {}) => atris(['task', 'add', `Work\nRUN ${run}\nMEND ${mend}`, ...flags]),
    build: (args, env) => atris(['build', ...args, '--temporal', address, '--json'], env),
    /** Resolves once it takes work. */
    async worker(name, { engine = 'stub', slots = 2, from = remote, env } = {}) {
      const dir = join(sandbox.root, `clone-${name}`);
      repo.git('clone', '--quiet', from, dir);
      const start = machine(name, dir, { engines: { [engine]: { command: ['sh', '-c', OBEDIENT] } } });
      const child = start(['worker', '--temporal', address, '--workers', String(slots)], env);
      await untilSaid(child, 'Offering');
      return { child };
    },
    async dispose() {
      for (const child of started) child.kill('SIGKILL');
      await Promise.all(started);
      sandbox.dispose();
    },
  };
}

export function untilSaid(child, words) {
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => String(chunk).includes(words) && resolve());
    child.then(({ stderr }) => reject(new Error(`It ended without saying "${words}":\n${stderr}`)));
  });
}
