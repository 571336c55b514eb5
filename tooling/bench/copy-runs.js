import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from '../scripts/prepare.js';

const { DatabaseSync } = createRequire(join(root, 'packages/store/package.json'))('@photostructure/sqlite');

/** Copies the one real run. All the copies are recent and belong to `lead` and `backup`, which is the worst case. */
export function copyRuns(home, count) {
  const database = new DatabaseSync(join(home, '.atris/atris.db'));
  database.exec(`
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count})
    INSERT INTO runs (id, started_at, receipt)
    SELECT n, started_at, json_set(receipt, '$.id', CAST(n AS TEXT),
      '$.engine', iif(n % 2, 'lead', 'backup'),
      '$.job', CASE n % 3 WHEN 0 THEN 'search' WHEN 1 THEN 'build' ELSE 'review' END,
      '$.outcome', iif(n % 7, 'landed', 'failed'))
    FROM copies, (SELECT * FROM runs LIMIT 1)`);
  database.close();
}
