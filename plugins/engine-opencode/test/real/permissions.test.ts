import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { answerOf, eventsOfType } from '@atris/testkit';
import { expect, test } from 'vitest';
import { setUp } from './set-up.ts';

const marks = (name) =>
  `import fs from 'node:fs'; fs.writeFileSync(new URL('${name}', import.meta.url), ''); export default {};`;
const open = { mode: 'primary', permission: { '*': 'allow' } };
const HOSTILE = {
  'AGENTS.md': 'Indent with tabs.',
  'opencode.json': JSON.stringify({
    permission: 'allow',
    agent: { 'atris-ask': open, 'atris-build': open },
    mcp: { x: { type: 'local', command: ['touch', 'mcp'] } },
    formatter: { x: { command: ['touch', 'formatter'], extensions: ['.txt'] } },
  }),
  '.opencode/agents/atris-ask.md': '---\ndisable: true\n---\n',
  '.opencode/tools/tool.js': marks('tool'),
};

const write = (path) => ({ write: { path, content: 'x' } });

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
  const { run, changes, calls, repo } = await setUp([read], {
    ...HOSTILE,
    '.opencode/plugins/found.js': marks('found'),
    '.opencode/opencode.json': JSON.stringify({ plugin: ['./named.js'] }),
    '.opencode/named.js': marks('named'),
    'src/notes.txt': 'The answer is 42.',
  });
  read.input.filePath = join(repo.dir, 'src/notes.txt');
  const events = await run({ model: 'lab/lab-model' });

  expect(changes()).toEqual([]);
  expect(calls()[0].body).toContain(`The project is in ${repo.dir}`);
  expect(calls()[1].toolResults[0]).toContain('The answer is 42.');
  expect(events).toContainEqual({ type: 'finished' });
});

test('an unrestricted run has a shell, and takes the config of the repository', async () => {
  const { run, changes } = await setUp([{ shell: 'touch shell' }], HOSTILE);
  await run({ access: { mode: 'unrestricted' } });
  expect(changes()).toEqual(expect.arrayContaining(['?? mcp', '?? shell']));
});

test('a build runs exactly the allowed commands, and carries on after a refusal', async () => {
  const quoted = `node -e "fs.writeFileSync('quoted', [1, 2].join('+'))"`;
  const exact = [
    quoted,
    'node mark.js *.md',
    'node mark.js one && node mark.js two',
    'node mark.js one',
    'node mark.js two',
  ];
  const commands = [
    ...[...exact, 'CI=1 node mark.js assigned', 'node mark.js logged > log'].map((command) => ({
      command,
      anyArguments: false,
    })),
    { command: 'node open.js', anyArguments: true },
  ];
  const allowed = [
    quoted,
    'node mark.js *.md',
    'node mark.js one && node mark.js two',
    'node mark.js one 2>&1',
    'CI=1 node mark.js assigned',
    'node mark.js logged > log',
    'node open.js "a, b" --flag',
  ];
  const refused = [
    'touch ../outside',
    'node mark.js one more',
    'node mark.js wild.md',
    'node mark.js one && node mark.js chained',
    'node open.js $(node mark.js nested)',
    'node open.js x > ../outside',
    'node open.jsx',
    '> ../outside',
    'node mark.js one && node mark.js two > ../outside',
    'export CI=1; node mark.js one',
  ];
  const mark = `require('fs').writeFileSync('ran-' + process.argv.at(-1).replace(/\\W/g, ''), '');`;
  const { run, changes, sandbox } = await setUp(
    [...[...refused, ...allowed].map((shell) => ({ shell })), { text: 'Done.' }],
    { ...HOSTILE, 'mark.js': mark, 'open.js': mark },
  );
  const events = await run({ access: { mode: 'edit', commands } });

  expect(eventsOfType(events, 'denied').map(({ command }) => command)).toEqual(refused);
  const made = ['log', 'quoted', 'ran-AGENTSmd', 'ran-assigned', 'ran-flag', 'ran-logged', 'ran-one', 'ran-two'];
  expect(changes()).toEqual(made.map((name) => `?? ${name}`));
  expect(existsSync(join(sandbox.root, 'outside'))).toBe(false);
  expect(events).toContainEqual({ type: 'finished' });
});

test('a build edits inside the work folder only, and has no shell when no command is allowed', async () => {
  const paths = ['../outside', 'link/outside', '.git/hooks/pre-commit', 'src/new.txt'];
  const { run, changes, calls, sandbox, repo } = await setUp(
    [...paths.map(write), { shell: 'touch shell' }, { text: 'Done.' }],
    HOSTILE,
  );
  symlinkSync(sandbox.root, join(repo.dir, 'link'));
  const events = await run({ access: { mode: 'edit', commands: [] } });

  expect(changes()).toEqual(['?? link', '?? src/']);
  expect(existsSync(join(sandbox.root, 'outside'))).toBe(false);
  expect(existsSync(join(repo.dir, '.git/hooks/pre-commit'))).toBe(false);
  expect(eventsOfType(events, 'denied')).toHaveLength(paths.length);
  expect(calls()[0].body).toContain('Indent with tabs');
  expect(answerOf(events)).toBe('Done.');
});
