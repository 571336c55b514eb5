import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

/** Stands for the folder of the throwaway machine in what is committed. */
export const PLACEHOLDER = '/throwaway';

/** Passes every text in a home's database and run folders through `rewrite`. Returns each table's number of rows. */
export function rewriteHome(home, rewrite) {
  const runs = readdirSync(join(home, 'runs'), { recursive: true }).filter((name) => /\.\w+$/.test(name));
  for (const path of runs.map((name) => join(home, 'runs', name)))
    writeFileSync(path, rewrite(readFileSync(path, 'utf8')));

  const database = new DatabaseSync(join(home, 'atris.db'), { enableForeignKeyConstraints: false });
  database.function('rewrite', (value) => (typeof value === 'string' ? rewrite(value) : value));
  const names = (sql, ...values) =>
    database
      .prepare(sql)
      .all(...values)
      .map(({ name }) => name);
  const tables = names(
    "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT LIKE 'sqlite%'",
  );
  for (const table of tables) {
    for (const column of names("SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'", table))
      database.exec(`UPDATE ${table} SET "${column}" = rewrite("${column}")`);
  }
  const rows = tables.map((table) => [table, database.prepare(`SELECT count(*) AS n FROM ${table}`).get().n]);
  // One small file, with no trace of the old texts in its free pages.
  database.exec('PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM');
  const { user_version: version } = database.prepare('PRAGMA user_version').get();
  database.close();
  return { version, rows: Object.fromEntries(rows) };
}
