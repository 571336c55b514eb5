import { writeFiles } from '@atris/testkit';
import { copyRuns } from './copy-runs.js';
import { createMachine } from './machine.js';
import { compare, time } from './measure.js';

const RUNS = 100_000;
const LIMIT = 1.2;
const ROSTER = '## search\n- lead\n- backup\n\n## build\n- lead, max: 20 min\n- backup\n';

export async function history(report) {
  const instant = { script: 'echo OK', enforcesReadOnly: true };
  const [empty, full] = [0, 1].map(() => createMachine({ lead: instant, backup: instant }));
  for (const { home } of [empty, full]) writeFiles(home, { '.atris/ROSTER.md': ROSTER });
  await time(full.atris(full.root, 'ask', 'hi'));
  copyRuns(full.home, RUNS);

  const commands = {
    'engine roster': ['engine', 'roster'],
    'an ask by the roster': ['ask', 'hi'],
    'an ask by the router': ['ask', 'hi', '--job', 'review'],
  };
  for (const [name, args] of Object.entries(commands)) {
    const { none, many } = await compare(
      { none: empty.atris(empty.root, ...args), many: full.atris(full.root, ...args) },
      11,
    );
    const figure = `${none.toFixed(0)} ms, and ${many.toFixed(0)} ms with ${RUNS} runs: ${(many / none).toFixed(2)} x`;
    report(name, figure, { text: `${LIMIT} x`, met: many / none <= LIMIT });
  }
  for (const machine of [empty, full]) machine.dispose();
}
