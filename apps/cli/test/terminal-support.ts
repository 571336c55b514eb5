import { join } from 'node:path';
import { execaSync } from 'execa';
import { onTestFinished } from 'vitest';
import { BIN, eventually, findTool } from './support.ts';

export const TMUX = findTool('ps') && findTool('tmux');

/** Runs a shell command in a real terminal. The first `atris` in it is this checkout's. */
export function openTerminal({ sandbox, repo }, command, { columns = 160, rows = 50, env = {} } = {}) {
  const options = {
    cwd: repo.dir,
    env: { ...sandbox.env, OUT: sandbox.root, SHELL: '/bin/sh', ...env },
    extendEnv: false,
  };
  const socket = join(sandbox.root, `tmux-${process.hrtime.bigint() % 1000000n}`);
  const tmux = (...args) => execaSync(TMUX, ['-u', '-S', socket, ...args], options).stdout;
  const script = `${command.replace('atris', `node '${BIN}'`)}; echo "exit $?"; sleep 300`;
  tmux('new-session', '-d', '-x', String(columns), '-y', String(rows), script);
  const group = tmux('display', '-p', '#{pane_pid}');
  onTestFinished(async () => {
    tmux('kill-server');
    // After a hang-up, atris still records what it stopped.
    const living = () => execaSync(findTool('ps'), ['-A', '-o', 'pgid=,stat=']).stdout;
    await eventually(living).not.toMatch(new RegExp(`^ *${group} +[^Z ]`, 'm'));
  });
  const screen = (...flags) => tmux('capture-pane', '-p', '-J', ...flags).replace(/ +$/gm, '');
  const terminal = {
    tmux,
    screen,
    /** With the scrollback. */
    all: () => screen('-S', '-'),
    shows: (pattern) => eventually(terminal.all).toMatch(pattern),
    press: (...keys) => tmux('send-keys', ...keys),
    type: (text) => tmux('send-keys', '-l', '--', text),
    send(text) {
      terminal.type(text);
      terminal.press('Enter');
    },
    paste(text) {
      execaSync(TMUX, ['-S', socket, 'load-buffer', '-'], { ...options, input: text });
      tmux('paste-buffer', '-p');
    },
  };
  return terminal;
}

/** The REPL, ready for input. */
export async function openRepl(machine, flags = '', options = {}) {
  const terminal = openTerminal(machine, `atris ${flags}`, options);
  await terminal.shows('for commands');
  return terminal;
}
