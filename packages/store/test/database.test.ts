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
