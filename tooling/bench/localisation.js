import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createAtris } from '@atris/sdk';
import { createMachine } from './machine.js';

const CUTOFFS = [1, 3, 5, 10];
const TARGETS = [56, 77, 84];

/** `issues` has a JSON line of `{id, tree, query, gold}` for each issue, and `trees` a folder for each tree. */
export const localisation =
  ({ issues, trees }) =>
  async (report) => {
    if (!issues || !trees) return report('Accuracy', 'skipped: needs --issues FILE and --trees DIR');
    // npm runs scripts in the repository's root.
    const given = (...path) => resolve(process.env.INIT_CWD ?? '.', ...path);
    const lines = readFileSync(given(issues), 'utf8').split('\n').filter(Boolean);
    const all = lines.map((line) => JSON.parse(line));
    const machine = createMachine();
    const indexing = { files: 0, ms: 0, cpuMs: 0 };

    for (const tree of [...new Set(all.map((issue) => issue.tree))].sort()) {
      const atris = createAtris({ cwd: given(trees, tree), env: machine.env });
      const start = performance.now();
      const cpuBefore = process.cpuUsage();
      const { index } = await atris.ground('first');
      const { user, system } = process.cpuUsage(cpuBefore);
      indexing.cpuMs += (user + system) / 1000;
      indexing.ms += performance.now() - start;
      indexing.files += index.files;
      const ofTree = all.filter((issue) => issue.tree === tree);
      const times = [];
      for (const issue of ofTree) {
        const asked = performance.now();
        issue.ranked = (await atris.ground(issue.query)).files.map(({ path }) => path);
        times.push(performance.now() - asked);
      }
      atris.close();
      const median = times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);
      report(`${tree}, ${index.files} files, ${median} ms a query`, describe(ofTree));
    }
    machine.dispose();

    const heldOut = all.filter((issue) => !isForTuning(issue));
    const rate = (1000 * indexing.files) / indexing.ms;
    const cost = `${(indexing.cpuMs / indexing.files).toFixed(1)} ms of CPU a file`;
    report('First index of these trees', `${rate.toFixed(0)} files a second, ${cost}`, {
      text: '300',
      met: rate >= 300,
    });
    report('The tuning half', describe(all.filter(isForTuning)));
    report('All', describe(all));
    report('The held-out half, every gold file', describe(heldOut, 'every'));
    report('The held-out half', describe(heldOut), {
      text: TARGETS.join(' / '),
      met: TARGETS.every((target, at) => accuracy(heldOut, CUTOFFS[at], 'some') >= target),
    });
  };

function isForTuning({ id }) {
  return createHash('sha256').update(id).digest()[0] % 2 === 0;
}

function accuracy(issues, cutoff, quantifier) {
  const hits = issues.filter(({ gold, ranked }) => gold[quantifier]((path) => ranked.slice(0, cutoff).includes(path)));
  return (100 * hits.length) / issues.length;
}

function describe(issues, quantifier = 'some') {
  const figures = CUTOFFS.map((cutoff) => accuracy(issues, cutoff, quantifier).toFixed(1));
  return `Acc@${CUTOFFS.join('/')} ${figures.join(' / ')} of ${issues.length}`;
}
