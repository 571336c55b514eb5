// What a build costs past start-up, beside a shell script that does the same job with git alone.
import { join } from 'node:path';
import { createMachine } from './machine.js';
import { sample, summarise, time, withCpu } from './measure.js';
import { ms, report } from './report.js';

const SIZES = [500, 5000];
const LIMIT = 1.5;
const ENGINE = 'echo more >> README.md; echo OK';
const CHECK = 'true';

/** `ready` puts a clean checkout of a commit in a folder. With no branch made, there is none to delete. */
const buildScript = ({ ready, cleanUp }) => `set -e
ready() { ${ready}; }
ready "$PWD.work" main
(cd "$PWD.work" && sh -c '${ENGINE}' && git add --all && git commit --quiet --message work)
commit=$(git -C "$PWD.work" rev-parse HEAD)
ready "$PWD.check" "$commit"
(cd "$PWD.check" && sh -c '${CHECK}')
git merge --quiet --ff-only "$commit"
${cleanUp}`;

const FRESH = buildScript({
  ready: 'git worktree add --quiet --detach "$1" "$2"',
  cleanUp: 'git worktree remove --force "$PWD.work"; git worktree remove --force "$PWD.check"',
});
const REUSED = buildScript({
  ready: 'git -C "$1" checkout --quiet --force --detach "$2"; git -C "$1" clean --quiet -ffdx',
  cleanUp: '',
});

const machine = createMachine({ editor: { script: ENGINE } });
for (const size of SIZES) await overheadAt(size);
machine.dispose();

async function overheadAt(size) {
  const [ours, fresh, reused] = ['ours', 'fresh', 'reused'].map((name) => machine.project(size, name));
  for (const tree of ['work', 'check']) machine.git(reused, 'worktree', 'add', '--detach', `${reused}.${tree}`);
  await time(machine.atris(ours, 'ground', 'value'));
  const shell = (cwd, script) => ({ argv: [join(machine.bin, 'sh'), '-c', script], cwd, env: machine.env });

  const samples = await sample(
    {
      startUp: withCpu(machine.atris(ours, '--version')),
      build: landing(machine.atris(ours, 'build', 'add a line', '--verify', CHECK)),
      'reused worktrees': landing(shell(reused, REUSED)),
      'fresh worktrees': landing(shell(fresh, FRESH)),
    },
    5,
  );
  const { startUp, build, ...scripts } = Object.fromEntries(
    Object.entries(samples).map(([name, each]) => [name, summarise(each)]),
  );
  const past = { wall: build.wall - startUp.wall, cpu: build.cpu - startUp.cpu };
  report(`A build, ${size} files`, `${ms(build.wall)}; past start-up ${ms(past.wall)}, CPU ${ms(past.cpu)}`);
  const strictest = Math.min(...Object.values(scripts).map(({ wall }) => wall));
  for (const [name, { wall, cpu }] of Object.entries(scripts)) {
    report(
      `git alone, ${name}, ${size} files`,
      `${ms(wall)}, CPU ${ms(cpu)}: atris takes ${(past.wall / wall).toFixed(2)} x, CPU ${(past.cpu / cpu).toFixed(2)} x`,
      wall === strictest && { text: `${LIMIT} x`, met: past.wall <= LIMIT * wall },
    );
  }
}

/** A run counts only if it added the engine's line to the branch, and left the checkout clean. */
function landing(command) {
  const git = (...args) => machine.git(command.cwd, ...args);
  return async () => {
    const before = git('rev-parse', 'main');
    const result = await withCpu(command)();
    if (git('diff', '--numstat', before, 'main') !== '1\t0\tREADME.md' || git('status', '--porcelain') !== '') {
      throw new Error(`${command.argv.join(' ')} did not land its change.`);
    }
    return result;
  };
}
