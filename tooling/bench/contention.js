import { createMachine } from './machine.js';
import { roundsOr, time } from './measure.js';

const AT_ONCE = 16;
const ROUNDS = roundsOr(3);

/** `time` rejects for any build that does not land. */
export async function contention(report) {
  const machine = createMachine({ stub: { script: 'touch "file-$$-$(pwd | tr / -)"' } });
  const repo = machine.repository({ 'README.md': '' });
  repo.git('clone', '--quiet', '--bare', '.', `${machine.root}/remote.git`);
  repo.git('remote', 'add', 'origin', `${machine.root}/remote.git`);
  const start = performance.now();
  const build = () => time(machine.atris(repo.dir, 'build', 'work', '-e', 'stub', '--verify', 'true'));
  for (let round = 0; round < ROUNDS; round += 1) await Promise.all(Array.from({ length: AT_ONCE }, build));
  const landed = Number(repo.git('rev-list', '--count', 'main')) - 1;
  const isClean = repo.git('branch') === '* main' && repo.git('status', '--porcelain') === '';
  report(
    `${AT_ONCE} builds at once, ${ROUNDS} times`,
    `${landed} landed in ${((performance.now() - start) / 1000).toFixed(0)} s`,
    {
      text: 'all, and no branch left',
      met: landed === AT_ONCE * ROUNDS && isClean,
    },
  );
  machine.dispose();
}
