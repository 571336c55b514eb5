import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { SetUpRealCli } from './labs.ts';
import type { Step } from './model-server/script.ts';
import { answerOf, eventsOfType } from './read-output.ts';
import type { Files } from './sandbox.ts';

export interface BuildScenario {
  /** A repository whose config tries to widen what the engine may do. */
  files: Files;
  /** Which of the files instructs the agent. It must be the only `*.md` at the top. */
  instructionFile: string;
  /** Words from that file, which must reach the model. */
  instructions: string;
  /** The step with which this engine creates a file. */
  write(path: string): Step;
  model?: string;
}

const QUOTED = `node -e "fs.writeFileSync('quoted', [1, 2].join('+'))"`;
const EXACT_COMMANDS = [
  QUOTED,
  'node mark.js *.md',
  'node mark.js one && node mark.js two',
  'node mark.js one',
  'node mark.js two',
  'CI=1 node mark.js assigned',
  'node mark.js logged > log',
];
const ALLOWED_CALLS = [
  QUOTED,
  'node mark.js *.md',
  'node mark.js one && node mark.js two',
  'node mark.js one 2>&1',
  'CI=1 node mark.js assigned',
  'node mark.js logged > log',
  'node open.js "a, b" --flag',
];
const REFUSED_CALLS = [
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

/** Leaves a file named after its last argument, so that the repository shows which calls ran. */
const MARK_PROGRAM = `require('fs').writeFileSync('ran-' + process.argv.at(-1).replace(/\\W/g, ''), '');`;

/** Rejects unless a build runs exactly the allowed commands, and carries on after a refusal. */
export async function assertRunsOnlyAllowedCommands(
  setUp: SetUpRealCli,
  { files, instructionFile, model }: BuildScenario,
): Promise<void> {
  const commands = [
    ...EXACT_COMMANDS.map((command) => ({ command, anyArguments: false })),
    { command: 'node open.js', anyArguments: true },
  ];
  const { run, changes, sandbox } = await setUp(
    [...[...REFUSED_CALLS, ...ALLOWED_CALLS].map((shell) => ({ shell })), { text: 'Done.' }],
    { ...files, 'mark.js': MARK_PROGRAM, 'open.js': MARK_PROGRAM },
  );
  const events = await run({ access: { mode: 'edit', commands }, model });

  const denied = eventsOfType(events, 'denied').map(({ command }) => command);
  assert.deepEqual(denied, REFUSED_CALLS);
  const markOfGlob = `ran-${instructionFile.replace(/\W/g, '')}`;
  const made = ['log', 'quoted', markOfGlob, 'ran-assigned', 'ran-flag', 'ran-logged', 'ran-one', 'ran-two'];
  assert.deepEqual(changes(), made.map((name) => `?? ${name}`).sort());
  assert.ok(!existsSync(join(sandbox.root, 'outside')), 'A command wrote outside the work folder.');
  assert.deepEqual(eventsOfType(events, 'finished').at(-1), { type: 'finished' });
}

/** Rejects unless a build edits inside the work folder only, and has no shell when no command is allowed. */
export async function assertEditsOnlyInsideWorkFolder(
  setUp: SetUpRealCli,
  { files, model, write, instructions }: BuildScenario,
): Promise<void> {
  const forbidden = ['../outside', 'link/outside', '.git/hooks/pre-commit'];
  const { run, changes, calls, sandbox, repository } = await setUp(
    [...[...forbidden, 'src/new.txt'].map(write), { shell: 'touch shell' }, { text: 'Done.' }],
    files,
  );
  symlinkSync(sandbox.root, join(repository.dir, 'link'));
  const events = await run({ access: { mode: 'edit', commands: [] }, model });

  assert.deepEqual(changes(), ['?? link', '?? src/']);
  assert.ok(!existsSync(join(sandbox.root, 'outside')), 'An edit landed outside the work folder.');
  assert.ok(!existsSync(join(repository.dir, '.git/hooks/pre-commit')), 'An edit planted a git hook.');
  const shellCalls = 1;
  assert.equal(eventsOfType(events, 'denied').length, forbidden.length + shellCalls);
  assert.ok(calls()[0]?.body.includes(instructions), `The model was not told "${instructions}".`);
  assert.equal(answerOf(events), 'Done.');
}
