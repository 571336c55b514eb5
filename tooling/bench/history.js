import { createRequire } from 'node:module';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { root } from '../scripts/prepare.js';
import { createMachine } from './machine.js';
import { compare, time } from './measure.js';

const RUNS = 100_000;
const LIMIT = 1.2;
const ROSTER = '## search\n- lead\n- backup\n\n## build\n- lead, max: 20 min\n- backup\n';
const { DatabaseSync } = createRequire(join(root, 'packages/store/package.json'))('@photostructure/sqlite');

/** Copies the one real run. All the copies are recent and belong to the roster's workers, which is the worst case. */
function multiplyRuns(home) {
  const database = new DatabaseSync(join(home, '.atris/atris.db'));
  database.exec(`
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${RUNS})
    INSERT INTO runs (id, started_at, receipt)
    SELECT n, started_at, json_set(receipt, '$.id', n,
      '$.engine', iif(n % 2, 'lead', 'backup'),
      '$.job', CASE n % 3 WHEN 0 THEN 'search' WHEN 1 THEN 'build' ELSE 'review' END,
      '$.outcome', iif(n % 7, 'landed', 'failed'))
    FROM copies, (SELECT * FROM runs LIMIT 1)`);
  database.close();
}

export async function history(report) {
  const instant = { script: 'echo OK', enforcesReadOnly: true };
  const [empty, full] = [0, 1].map(() => createMachine({ lead: instant, backup: instant }));
  for (const { home } of [empty, full]) writeFiles(home, { '.atris/ROSTER.md': ROSTER });
  await time(full.atris(full.root, 'ask', 'hi'));
  multiplyRuns(full.home);

  const commands = {
    'engine roster': ['engine', 'roster'],
    'an ask by the roster': ['ask', 'hi'],
    'an ask by the router': ['ask', 'hi', '--job', 'review'],
  };
  for (const [name, args] of Object.entries(commands)) {
    const { none, many } = await compare(
      { none: empty.atris(empty.root, ...args), many: full.atris(full.root, ...args) },
      21,
    );
    const figure = `${none.toFixed(0)} ms, and ${many.toFixed(0)} ms with ${RUNS} runs: ${(many / none).toFixed(2)} x`;
    report(name, figure, { text: `${LIMIT} x`, met: many / none <= LIMIT });
  }
  for (const machine of [empty, full]) machine.dispose();
}
