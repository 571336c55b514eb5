import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually, FAILING_PROJECT, setUp } from './support.ts';
import { openTerminal, TMUX } from './terminal-support.ts';

const line = (fields) => `echo '${JSON.stringify(fields)}'`;
const assistant = (id, block) =>
  line({ type: 'assistant', message: { id, model: 'claude-opus-5-5', content: [block] } });
const DENIAL = { tool_name: 'Bash', tool_use_id: 't1', tool_input: { command: 'npm run lint' } };
const STAND_IN_CLAUDE = `#!/bin/sh
case "$*" in *--safe-mode*--no-session-persistence) exit;; esac
${assistant('m1', { type: 'text', text: 'Let me look.' })}
${assistant('m1', { type: 'tool_use', id: 't1', name: 'Bash', input: DENIAL.tool_input })}
until [ -e "$OUT/go" ]; do sleep 0.05; done
echo 42 > answer.txt
${assistant('m2', { type: 'text', text: 'It is 42.' })}
${line({ type: 'result', subtype: 'success', is_error: false, permission_denials: [DENIAL] })}
`;

function inTerminal(command, files = FAILING_PROJECT) {
  const machine = setUp(files);
  machine.sandbox.program('claude', STAND_IN_CLAUDE);
  return { ...openTerminal(machine, command), finishTool: () => writeFileSync(join(machine.sandbox.root, 'go'), '') };
}

describe.skipIf(!TMUX)('in a terminal', () => {
  test("a board shows each task's worker, stage, time and cost, and leaves no trace", async () => {
    const tasks = `sh -c 'for words in one "two --after PRO-1"; do "$@" task add $words; done; "$@" build --ready -e claude' - atris`;
    const { screen, finishTool } = inTerminal(tasks);
    await eventually(screen).toMatch(
      /TASK +WORKER +STAGE +TIME +COST\nPRO-1 +claude +working +[\d.]+ s +one: Bash npm run lint\nPRO-2 +waiting +two/,
    );
    finishTool();
    await eventually(screen).toMatch(/PRO-1 landed on main.*1 merged, 1 failed\nexit 1/s);
    expect(screen()).not.toContain('STAGE');
  });

  test('a live line shows the tool and the time, and leaves no trace', async () => {
    const { screen, finishTool } = inTerminal('atris ask why --engine claude');
    await eventually(screen).toMatch(/^Let me look\.\n. \d+ s {2}claude: Bash npm run lint\n/);
    finishTool();
    await eventually(screen).toMatch(
      /^Let me look\.\n\nIt is 42\.\nRefused.*npm run lint\nclaude \(claude-opus-5-5\), .*\nexit 0/,
    );
  });

  test('a fan has a live row for each slot', async () => {
    const { screen, finishTool } = inTerminal('atris fan -p claude,codex why');
    await eventually(screen).toMatch(/^claude {2}\d+ s +Bash npm run lint\ncodex {3}unavailable .*\n+$/);
    finishTool();
    await eventually(screen).toMatch(/^claude: ok .*\nIt is 42\.\n\ncodex: unavailable.*\.meta-runs.*exit 0/s);
  });

  test('NO_COLOR gets plain lines', async () => {
    const { screen, finishTool } = inTerminal('NO_COLOR=1 atris ask why --engine claude');
    finishTool();
    await eventually(screen).toMatch(/claude: Bash npm run lint\n.*exit 0/s);
    expect(screen('-e')).not.toContain('\x1b');
  });

  test('Ctrl-C cancels', async () => {
    const { screen, press } = inTerminal('trap : INT; atris ask why --engine claude');
    await eventually(screen).toContain('npm run lint');
    press('C-c');
    await eventually(screen).toMatch(/claude: cancelled.*exit 130/s);
  });

  test('a build offers the everyday commands, and gives the rule for a refused one', async () => {
    const { screen, press, finishTool } = inTerminal('atris build fix --engine claude', {
      ...FAILING_PROJECT,
      'package.json': '{}',
    });
    await eventually(screen).toMatch(/npm test, npm run.*\[y\/N\]/s);
    press('n', 'Enter');
    finishTool();
    await eventually(screen).toMatch(/landed on main.*"permissions.allow".*"Bash\(npm run lint\)".*exit 0/s);
  });
});
