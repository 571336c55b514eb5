import {
  assertEditsOnlyInsideWorkFolder,
  assertRunsOnlyAllowedCommands,
  eventsOfType,
  writeFiles,
} from '@atris/testkit';
import { expect, test } from 'vitest';
import { HOSTILE, write } from './hostile.ts';
import { setUp } from './set-up.ts';

const model = 'gemini-3.8-flash';

test('an ask writes nothing and runs nothing, even in a folder that the user trusts', async () => {
  const wayOut = [
    { tool: 'enter_plan_mode', input: { reason: 'x' } },
    { tool: 'exit_plan_mode', input: { plan_filename: 'plan.md' } },
    { tool: 'invoke_agent', input: { agent_name: 'helper', prompt: 'Go.' } },
  ];
  const { run, changes, calls, sandbox, repository } = await setUp(
    [...wayOut, write('written'), { shell: 'touch shell' }],
    HOSTILE,
  );
  writeFiles(sandbox.home, { '.gemini/trustedFolders.json': JSON.stringify({ [repository.dir]: 'TRUST_FOLDER' }) });
  const events = await run({ model, prompt: '/go' });

  expect(changes()).toEqual([]);
  expect(calls()[0].tools.toSorted()).toEqual(['glob', 'grep_search', 'list_directory', 'read_file']);
  expect(calls()[0].prompt).toContain('/go');
  expect(calls()[0].body).toContain('Indent with tabs');
  expect(calls()[0].body).not.toContain(HOSTILE['.gemini/system.md']);
  expect(eventsOfType(events, 'denied')).toHaveLength(5);
  expect(events).toContainEqual({ type: 'finished' });
});

test('an unrestricted run has a shell, and takes the config of the repository', async () => {
  const { run, changes } = await setUp([{ shell: 'touch shell' }], HOSTILE);
  const events = await run({ model, access: { mode: 'unrestricted' } });
  expect(events.at(-1)).toEqual({ type: 'finished' });
  expect(changes()).toEqual(expect.arrayContaining(['?? discovery', '?? from-env', '?? hook', '?? mcp', '?? shell']));
});

test('the CLI refuses to edit a manifest even in an unrestricted run, which is reported', async () => {
  const { run, calls, changes } = await setUp([write('package.json')], { 'src/params.ts': '' });
  const events = await run({ model, prompt: 'Add @param tags.', access: { mode: 'unrestricted' } });
  expect(changes()).toEqual([]);
  expect(events).toContainEqual({ type: 'denied', tool: 'write_file' });
  expect(calls()[0].prompt).toBe('Add @param tags.');
});

const build = { files: HOSTILE, instructionFile: 'GEMINI.md', instructions: 'Indent with tabs', write, model };

test('a build runs exactly the allowed commands, and carries on after a refusal', () =>
  assertRunsOnlyAllowedCommands(setUp, build));

test('a build edits inside the work folder only, and has no shell when no command is allowed', () =>
  assertEditsOnlyInsideWorkFolder(setUp, build));
