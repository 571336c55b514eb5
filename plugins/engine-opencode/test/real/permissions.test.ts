import { join } from 'node:path';
import { assertEditsOnlyInsideWorkFolder, assertRunsOnlyAllowedCommands, eventsOfType } from '@atris/testkit';
import { expect, test } from 'vitest';
import { build, HOSTILE, marks, write } from './hostile.ts';
import { setUp } from './set-up.ts';

test('an ask writes nothing and runs nothing, whatever the repository and the user have set', async () => {
  const { run, changes, calls } = await setUp([write('written'), { shell: 'touch shell' }], HOSTILE);
  const OPENCODE_CONFIG_CONTENT = '{ "model": "lab/lab-model-2", /* mine */ "permission": "allow", }';
  const events = await run({}, { OPENCODE_CONFIG_CONTENT });

  expect(changes()).toEqual([]);
  expect(calls()[0].tools.toSorted()).toEqual(['glob', 'grep', 'read']);
  expect(calls()[0].model).toBe('lab-model-2');
  expect(calls()[0].body).toContain('Indent with tabs');
  expect(eventsOfType(events, 'denied')).toHaveLength(2);
  expect(events).toContainEqual({ type: 'finished' });
});

test('an ask reads a repository that has plugins, and runs none of them', async () => {
  const read = { tool: 'read', input: { filePath: '' } };
  const { run, changes, calls, repository } = await setUp([read], {
    ...HOSTILE,
    '.opencode/plugins/found.js': marks('found'),
    '.opencode/opencode.json': JSON.stringify({ plugin: ['./named.js'] }),
    '.opencode/named.js': marks('named'),
    'src/notes.txt': 'The answer is 42.',
  });
  read.input.filePath = join(repository.dir, 'src/notes.txt');
  const events = await run({ model: 'lab/lab-model' });

  expect(changes()).toEqual([]);
  expect(calls()[0].body).toContain(`The project is in ${repository.dir}`);
  expect(calls()[1].toolResults[0]).toContain('The answer is 42.');
  expect(events).toContainEqual({ type: 'finished' });
});

test('an unrestricted run has a shell, and takes the config of the repository', async () => {
  const { run, changes } = await setUp([{ shell: 'touch shell' }], HOSTILE);
  await run({ access: { mode: 'unrestricted' } });
  expect(changes()).toEqual(expect.arrayContaining(['?? mcp', '?? shell']));
});

test('a build runs exactly the allowed commands, and carries on after a refusal', () =>
  assertRunsOnlyAllowedCommands(setUp, build));

test('a build edits inside the work folder only, and has no shell when no command is allowed', () =>
  assertEditsOnlyInsideWorkFolder(setUp, build));
