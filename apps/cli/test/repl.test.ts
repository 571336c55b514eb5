import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startModelServer, writeFiles } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { APPROVES_THREE, GREEN_PROJECT, setUpPipeline, TWO_THEN_THREE } from './pipeline-support.ts';
import { waitFor } from './queue-support.ts';
import { eventually, isRunning, setUp } from './support.ts';
import { openRepl, openTerminal, TMUX } from './terminal-support.ts';

const AUTO = '--mode auto-edit';
const ADD = 'echo two >> notes.txt; echo Added.';
const count = (text, pattern) => text.split(pattern).length - 1;

test('with no terminal, piped input runs one turn, and no input gives the help', async () => {
  const { atris, read } = setUpPipeline({ worker: ADD });
  expect(await atris([], { input: 'add a line\n' })).toMatchObject({ exitCode: 0, stdout: 'Added.' });
  expect(read('notes.txt')).toBe('one\ntwo\n');
  expect((await atris([])).stdout).toContain('USAGE');
});

describe.skipIf(!TMUX)('in a terminal', () => {
  test('a turn shows its stages as it goes, then its diff and verdict, and /undo takes it back', async () => {
    const machine = setUpPipeline({ worker: `${waitFor('go')}; ${TWO_THEN_THREE}`, judge: APPROVES_THREE });
    const repl = await openRepl(machine, AUTO);
    repl.send('add lines two and three');
    await repl.shows(
      /✓ evaluate.*\n✓ enhance.*\n✓ route +worker .*fast.*\n. execute +worker +[\d.]+ s\n· judge\n· revise/,
    );
    writeFiles(machine.sandbox.root, { go: '' });
    await repl.shows(
      /rejected: the third line is missing[\s\S]* one\n\+two\n\+three[\s\S]*Done: checked and approved[\s\S]*Undo +\/undo/,
    );
    expect(repl.all()).not.toContain('✓ evaluate');
    repl.send('/undo');
    await repl.shows(/1 file put back[\s\S]*for commands/);
    expect(machine.read('notes.txt')).toBe('one\n');
  });

  test('the typeahead merges built-in, CLI and custom commands, and completes files', async () => {
    const machine = setUpPipeline(
      { worker: 'echo Ok.' },
      {
        ...GREEN_PROJECT,
        'src/deep/parser.ts': '',
        'atris/commands/rewrite.md': '---\ndescription: Rewrites a thing\n---\nWhat about $1?\n',
        'atris/commands/mode.md': 'This never runs.\n',
      },
    );
    const repl = await openRepl(machine);
    repl.type('/r');
    await repl.shows(/\/replay.* Show a turn again[\s\S]*\/rules check +Try the guards/);
    repl.type('ew');
    await repl.shows(/▸ \/rewrite +Rewrites a thing/);
    repl.press('Tab');
    repl.type('@pars');
    await repl.shows(/▸ .*src\/deep\/parser.ts/);
    repl.press('Tab', 'Enter');
    await repl.shows('no file changed');
    expect(machine.prompts('worker')[0]).toMatch(/^What about @src\/deep\/parser.ts\?/);
    repl.send('/mode readonly');
    await repl.shows(/mode: readonly[\s\S]*readonly · roster/);
    repl.send('/budget lots');
    await repl.shows('must be a number of US dollars');
    repl.send('/engnie x');
    await repl.shows('Did you mean /engine?');
  });

  test('a bare topic runs none of its subcommands, and /motion off leaves a running turn still', async () => {
    const repl = await openRepl(setUpPipeline({ worker: 'sleep 60' }));
    repl.send('/mission');
    await repl.shows(/No missions[\s\S]*for commands/);
    repl.send('/logout of everything');
    await repl.shows('atris holds no login');
    repl.send('/motion off');
    await repl.shows('motion: off');
    repl.send('what is this?');
    await repl.shows(/▸ execute +worker *\n/);
  });

  test('input takes several lines and large pastes, and its history outlasts the session', async () => {
    const machine = setUpPipeline({ worker: 'echo Ok.' });
    const repl = await openRepl(machine, '--no-pipeline');
    repl.type('what is');
    repl.press('C-j');
    repl.paste('/exit\n'.repeat(500));
    await repl.shows(/› what is\n {2}\[pasted 50\d lines\]/);
    repl.press('Enter');
    await repl.shows('no file changed');
    expect(count(machine.prompts('worker')[0], '/exit')).toBe(500);
    repl.send('why not?');
    await eventually(() => machine.prompts('worker').length).toBe(2);
    const next = await openRepl(machine);
    next.press('Up');
    await next.shows('› why not?');
  });

  test('Esc stops the turn and keeps the conversation, which another engine and --continue pick up', async () => {
    const machine = setUpPipeline({ worker: 'echo $$ > "$OUT/pid"; echo Thinking; sleep 60', other: 'echo Second.' });
    const repl = await openRepl(machine);
    repl.send('what is the first question?');
    await repl.shows('Thinking');
    repl.press('Escape');
    await repl.shows('Cancelled');
    expect(isRunning(machine.note('pid'))).toBe(false);
    repl.send('/engine other');
    repl.send('and the second?');
    await repl.shows(/Second\.[\s\S]*no file changed/);
    expect(machine.prompts('other')[0]).toContain('The user: what is the first question?');

    const reopened = await openRepl(machine, '--continue -e other');
    await reopened.shows('› and the second?');
    reopened.send('and the third?');
    reopened.send('/clear');
    reopened.send('and a new one?');
    await eventually(() => machine.prompts('other').map((prompt) => count(prompt, 'The user:'))).toEqual([1, 2, 0]);
  });

  test('what is typed during a turn waits for it', async () => {
    const machine = setUpPipeline({ worker: `${waitFor('go')}; echo Ok.` });
    const repl = await openRepl(machine);
    for (const prompt of ['what is one?', 'what is two?']) repl.send(prompt);
    repl.type('half a th');
    await repl.shows(/next: what is two\?\n\n› half a th/);
    writeFiles(machine.sandbox.root, { go: '' });
    await repl.shows(/no file changed[\s\S]*no file changed[\s\S]*› half a th/);
  });

  describe('the scope review', () => {
    async function review() {
      const machine = setUpPipeline(
        { worker: ADD },
        { ...GREEN_PROJECT, 'src/retry.ts': 'export function retryOnce() {}\n' },
      );
      machine.settings({ confirmScope: true });
      const repl = await openRepl(machine, AUTO);
      repl.send('add a line on retryOnce');
      await repl.shows(
        /Prompt +add a line on retryOnce\n +Enhanced [\s\S]*Model +worker\n +Tier +fast\n +Cost +unknown/,
      );
      expect(machine.prompts('worker')).toEqual([]);
      return { ...machine, repl };
    }

    test.each(['Enter', 'y'])('%s runs', async (key) => {
      const { repl } = await review();
      repl.press(key);
      await repl.shows('Done: checked');
    });

    test.each(['Escape', 'n'])('%s cancels', async (key) => {
      const { repl, prompts } = await review();
      repl.press(key);
      await repl.shows('nothing was run');
      expect(prompts('worker')).toEqual([]);
    });

    test('Ctrl-O expands, e edits, and Esc then leaves only the edit', async () => {
      const { repl, prompts } = await review();
      expect(repl.all()).not.toContain('sh check.sh');
      repl.press('C-o');
      await repl.shows(/The enhanced prompt[\s\S]*retryOnce \(line 1\)[\s\S]*sh check.sh/);
      repl.press('e');
      repl.type(' never');
      await repl.shows(/Edit the prompt\n› add a line on retryOnce never/);
      repl.press('Escape');
      await repl.shows('Review the scope');
      repl.press('e');
      repl.send(' today');
      await repl.shows('Done: checked');
      expect(prompts('worker')).toEqual([expect.stringMatching(/^add a line on retryOnce today\n/)]);
    });

    test('an edit that changes the route is shown again', async () => {
      const { repl } = await review();
      repl.press('e');
      repl.send(' and the password reset');
      await repl.shows(/Tier +precise/);
    });
  });

  async function withFast(script, fast = {}) {
    const machine = setUp(GREEN_PROJECT);
    const server = await startModelServer(script);
    onTestFinished(server.close);
    machine.settings({ engines: { fast: { endpoint: `${server.url}/v1`, model: 'small', ...fast } } });
    return machine;
  }
  const write = (path) => ({ write: { path, content: `in ${path}\n` } });

  test('approvals show the diff or the command, and take once, always and no', async () => {
    const machine = await withFast([
      write('once'),
      write('no'),
      { shell: 'touch ran' },
      write('always'),
      write('unasked'),
      { text: 'Over.' },
    ]);
    const repl = await openRepl(machine);
    repl.send('add the files');
    for (const [shown, key] of [
      ['\\+in once', 'y'],
      ['\\+in no', 'n'],
      ['wants to run:\\n +touch ran', 'y'],
      ['\\+in always', 'a'],
    ]) {
      await repl.shows(new RegExp(`${shown}[\\s\\S]*Allow it\\?  y once`));
      repl.press(key);
    }
    await repl.shows('Done: checked');
    expect(
      ['once', 'no', 'ran', 'always', 'unasked'].filter((name) => existsSync(join(machine.repo.dir, name))),
    ).toEqual(['once', 'ran', 'always', 'unasked']);
  });

  test('an approval is withdrawn when its agent ends', async () => {
    const machine = setUp();
    machine.agent();
    const orders = { requests: [['fs/write_text_file', { path: 'new.txt', content: 'new\n' }]] };
    const repl = await openRepl(machine, '--engine agent', { env: { AGENT: JSON.stringify({ orders }) } });
    repl.send('add a file');
    await repl.shows('Allow it?  y once');
    process.kill(Number(machine.note('prompts')), 'SIGKILL');
    await repl.shows(/SIGKILL[\s\S]*for commands/);
    expect(repl.screen()).not.toContain('Allow it?');
  });

  test('words that are typed at a question do not answer it', async () => {
    const machine = setUpPipeline({ worker: ADD });
    const repl = await openRepl(machine);
    repl.send('add a line');
    await repl.shows('Allow it?  y once');
    repl.send('also, why yes?');
    await repl.shows(/next: also, why yes\?[\s\S]*Allow it\? {2}y once/);
    expect(machine.prompts('worker')).toEqual([]);
    repl.press('y', 'Enter');
    await repl.shows('Done: checked');
  });

  test("commands keep to the conversation's mode, and free text is no flag", async () => {
    const machine = setUpPipeline({ worker: ADD });
    const repl = await openRepl(machine, '--readonly');
    for (const line of ['/do add a line', '/build add a line', "/remember don't use --force"]) repl.send(line);
    await repl.shows(/no file changed[\s\S]*the mode is readonly[\s\S]*for commands/);
    await eventually(async () => (await machine.json(['memory'])).memories).toMatchObject([
      { text: "don't use --force" },
    ]);
    expect(machine.read('notes.txt')).toBe('one\n');
  });

  test('the budget asks here, and tool calls fold and unfold', async () => {
    const machine = await withFast([write('a'), write('b'), write('c'), { text: 'Over.' }], {
      price: { input: 10_000, output: 0 },
    });
    const repl = await openRepl(machine, `${AUTO} --budget 2.5`);
    repl.send('add the files');
    await repl.shows(/The budget is used up[\s\S]*Spend up to \$2.50 more\?/);
    repl.press('y');
    await repl.shows(/▸ \d tool calls: .*\(Ctrl-O\)[\s\S]*Over\.[\s\S]*~\$4.00 spent/);
    repl.press('C-o');
    await repl.shows(/▸ write.* a\n▸ write.* b\n▸ write.* c/);
  });

  test("a plan's tasks are shown, and one can be watched, written to and cancelled", async () => {
    const tasks = ['one', 'two'].map((id) => ({ id, title: `part ${id}`, description: `NAME ${id}` }));
    const worker = `name=$(sed -n 's/^NAME //p' "$prompt"); echo "at work on $name"; ${waitFor('go')}; grep -o 'use tabs' "$prompt" > "$name.txt"; true`;
    const machine = setUpPipeline({ worker, triage: `echo '${JSON.stringify({ tasks })}'` });
    const repl = await openRepl(machine, `${AUTO} --triage-model triage -e worker`);
    repl.send('add the first part, and the second');
    await repl.shows(/TASK +WORKER +STAGE.*COST.*\n.*worker +working.*\n.*worker +working/);
    repl.press('C-t');
    await repl.shows('Enter watch');
    repl.press('Enter');
    await repl.shows('│ at work on one');
    repl.press('m');
    repl.send('use tabs');
    await repl.shows(/Sent to \S+: use tabs/);
    repl.press('Escape');
    await repl.shows('Enter watch');
    repl.press('Down', 'c');
    await repl.shows(/Cancel \S+\?/);
    repl.press('y');
    await repl.shows(/\S+ is cancelled/);
    writeFiles(machine.sandbox.root, { go: '' });
    await repl.shows(/Task 2 \(part two\)/);
    expect([machine.read('one.txt'), existsSync(join(machine.repo.dir, 'two.txt'))]).toEqual(['use tabs\n', false]);
  });

  test('a prompt that ends with & is built while the conversation goes on', async () => {
    const machine = setUpPipeline({
      worker: `if grep -q '^## Task' "$prompt"; then ${waitFor('go')}; ${ADD}; else echo Meanwhile.; fi`,
    });
    const repl = await openRepl(machine, '--confirm-scope');
    repl.send('add a line &');
    await repl.shows('Review the scope');
    repl.press('Enter');
    await repl.shows(/PRO-1 +worker +working/);
    repl.send('/scope off');
    repl.send('what else?');
    await repl.shows('Meanwhile.');
    writeFiles(machine.sandbox.root, { go: '' });
    await repl.shows('PRO-1 landed on main');
  });

  test('a resize leaves one set of live rows, and all of the scrollback', async () => {
    const machine = setUpPipeline({
      worker: `node -e 'for (let n = 1; n <= 60; n++) console.log("- line " + n)'; ${waitFor('go')}`,
    });
    const repl = await openRepl(machine, '', { columns: 120, rows: 30, env: { CI: 'true' } });
    repl.send('what are the lines?');
    await repl.shows(/line 60[\s\S]*execute/);
    for (const [columns, rows] of [
      [40, 30],
      [100, 14],
      [120, 30],
    ]) {
      repl.tmux('resize-window', '-x', String(columns), '-y', String(rows));
      repl.type(` w${columns}`);
      await repl.shows(`w${columns}`);
    }
    await eventually(() => [
      count(repl.all(), '✓ evaluate'),
      count(repl.all(), 'w40'),
      count(repl.all(), /line \d+\n/),
    ]).toEqual([1, 1, 60]);
  });

  test("escape sequences in an engine's output and its diff stay inert", async () => {
    const hostile = String.raw`before\033]0;owned\007\033[?1049h\033[2J\033[31mafter\n`;
    const machine = setUpPipeline({ worker: `printf '${hostile}'; printf '${hostile}' >> notes.txt` });
    const repl = await openRepl(machine, AUTO);
    repl.send('add a line');
    await repl.shows(/› add a line\nbefore.*after[\s\S]*\+before<U\+001B>[\s\S]*Done/);
    expect(repl.tmux('display', '-p', '#{pane_title} #{alternate_on}')).not.toMatch(/owned| 1$/);
  });

  test.each([
    ['/exit', (repl) => repl.send('/exit'), 0],
    ['Ctrl-C', (repl) => repl.press('C-c', 'C-c', 'C-c'), 0],
    ['SIGTERM', (_, pid) => process.kill(pid, 'SIGTERM'), 0],
    ['a crash', (_, pid) => process.kill(pid, 'SIGUSR2'), 1],
  ])('after %s in a turn, the terminal is as it was and the engine is gone', async (_, leave, code) => {
    const machine = setUpPipeline({
      worker: 'echo $$ > "$OUT/pid"; echo $PPID > "$OUT/parent"; echo Thinking; sleep 60',
    });
    writeFiles(machine.sandbox.root, { 'crash.cjs': "process.on('SIGUSR2', () => { throw new Error('Broken.'); });" });
    const command = `/bin/stty -g > "$OUT/before"; atris; code=$?; /bin/stty -g > "$OUT/after"; (exit $code)`;
    const repl = openTerminal(machine, command, {
      env: { NODE_OPTIONS: `--require ${machine.sandbox.root}/crash.cjs` },
    });
    await repl.shows('for commands');
    repl.send('what now?');
    await repl.shows('Thinking');
    leave(repl, Number(machine.note('parent')));
    await repl.shows(`exit ${code}`);
    expect([machine.note('after'), repl.tmux('display', '-p', '#{cursor_flag}')]).toEqual([
      machine.note('before'),
      '1',
    ]);
    expect(repl.all()).not.toMatch(/ at .*:\d+|· revise/);
    await eventually(() => isRunning(machine.note('pid'))).toBe(false);
  });

  test('with no engine, the first run says what to install and offers the demo', async () => {
    const repl = openTerminal(setUp(), 'atris');
    await repl.shows(/No engine is ready[\s\S]*claude +npm i[\s\S]*Run the demo\?/);
    repl.press('y');
    await repl.shows(/Only the check that atris ran[\s\S]*for commands/);
  });
});
