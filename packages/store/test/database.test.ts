import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../src/database.ts';

const FIRST = 'CREATE TABLE notes (text TEXT)';

function databaseWithOneNote() {
  const { root, dispose } = createSandbox();
  onTestFinished(dispose);
  const path = join(root, 'test.db');
  const database = new Database(path, [FIRST]);
  database.run('INSERT INTO notes VALUES (?)', "'); DROP TABLE notes; --");
  database.close();
  return path;
}

test('a later version migrates what an earlier one stored, and the earlier one then refuses it', () => {
  const path = databaseWithOneNote();
  const later = new Database(path, [FIRST, 'ALTER TABLE notes ADD COLUMN size INTEGER DEFAULT 1']);
  expect(later.all('SELECT * FROM notes')).toEqual([{ text: "'); DROP TABLE notes; --", size: 1 }]);
  expect(() => new Database(path, [FIRST])).toThrow('newer atris');
});

test('a migration that fails changes nothing', () => {
  const path = databaseWithOneNote();
  expect(() => new Database(path, [FIRST, 'DELETE FROM notes', 'NOT SQL'])).toThrow('syntax error');
  expect(new Database(path, [FIRST]).all('SELECT * FROM notes')).toHaveLength(1);
});

test('a full database is a full disk, and the transaction that met it changes nothing', () => {
  const database = new Database(databaseWithOneNote(), [FIRST]);
  database.all('PRAGMA max_page_count = 4');
  const fill = () => {
    database.run('DELETE FROM notes');
    database.run('INSERT INTO notes VALUES (zeroblob(100000))');
  };
  expect(() => database.transaction(fill)).toThrow(/^The disk is full \(.*test\.db.*Free some space/);
  expect(database.all('SELECT * FROM notes')).toHaveLength(1);
});

test('a lock that outlasts the wait names the file and the way out, and reading goes on', () => {
  const path = databaseWithOneNote();
  const [holder, other] = [new Database(path, [FIRST]), new Database(path, [FIRST])];
  other.all('PRAGMA busy_timeout = 1');
  holder.transaction(() => {
    expect(() => other.run('DELETE FROM notes')).toThrow(/test\.db: database is locked\. Another process/);
    expect(other.all('SELECT * FROM notes')).toHaveLength(1);
  });
  expect(other.run('DELETE FROM notes')).toBe(1);
});

test.each(['all', 'get', 'run'])('damage that `%s` meets in a table names the file and the way out', (method) => {
  const path = databaseWithOneNote();
  new Database(path, [FIRST]).all('PRAGMA wal_checkpoint(TRUNCATE)');
  writeFileSync(path, readFileSync(path).fill(0xff, 4096));
  expect(() => new Database(path, [FIRST])[method]('SELECT * FROM notes')).toThrow(
    /test\.db is damaged.*Move it aside/,
  );
});

test('foreign keys are enforced, which in SQLite itself is not the default', () => {
  expect(new Database(databaseWithOneNote(), [FIRST]).get('PRAGMA foreign_keys')).toEqual({ foreign_keys: 1 });
});
