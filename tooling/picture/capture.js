// Plays the scene in tmux and writes the screen as SVG. main.js runs it with no network.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { createSandbox, startModelServer, useRealClis } from '@atris/testkit';
import { execa } from 'execa';
import { root } from '../scripts/prepare.js';
import { modelScript, PROJECT, PROMPT } from './scene.js';
import { toSvg } from './svg.js';

const PATIENCE_MS = 120_000;
const ROWS = 100;
const FLAGS = ['--engine', 'claude', '--judge-model', 'codex', '--mode', 'auto-edit'];

const { columns, theme, hasColor, out } = JSON.parse(process.argv[2]);
const sandbox = createSandbox();
const { dir } = sandbox.repository(PROJECT, 'home/backoff');
const server = await startModelServer(modelScript());
const env = { ...useRealClis(sandbox, server.url), ...(hasColor ? {} : { NO_COLOR: '1' }) };
const { stdout: program } = await execa('which', ['tmux']).catch(() => {
  throw new Error('The picture needs tmux. Install it.');
});

async function tmux(...args) {
  const socket = join(sandbox.root, 'tmux');
  return (await execa(program, ['-u', '-S', socket, ...args], { cwd: dir, env, extendEnv: false })).stdout;
}

/** The screen with its colours, once its text matches. */
async function screenWith(pattern) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const screen = await tmux('capture-pane', '-p', '-e', '-N');
    const text = stripVTControlCharacters(screen).trimEnd();
    if (pattern.test(text)) return screen;
    if (performance.now() > deadline) throw new Error(`The screen never matched ${pattern}:\n${text}`);
    await sleep(200);
  }
}

/** From the prompt to the end of its summary, so that the picture fits the README's first screen. */
function turnOn(screen) {
  const rows = screen.split('\n');
  const rowOf = (text) => rows.findIndex((row) => stripVTControlCharacters(row).includes(text));
  return rows.slice(rowOf(PROMPT), rowOf('Undo') + 1).join('\n');
}

async function send(text) {
  await tmux('send-keys', '-l', '--', text);
  await tmux('send-keys', 'Enter');
}

try {
  const atris = [process.execPath, join(root, 'apps/cli/bin/run.cjs'), ...FLAGS];
  await tmux('new-session', '-d', '-x', String(columns), '-y', String(ROWS), ...atris);
  await screenWith(/for commands/);
  await send(PROMPT);
  const screen = turnOn(await screenWith(/rejected[\s\S]*approved[\s\S]*Undo/));
  const text = stripVTControlCharacters(screen).trimEnd();
  // A path may be wrapped or cut, so its start is looked for, across rows.
  const leak = [sandbox.root.slice(0, 12), root].find((path) => text.replaceAll('\n', '').includes(path));
  if (leak) throw new Error(`The screen shows a path of this machine, ${leak}:\n${text}`);
  writeFileSync(out, toSvg(screen, { columns, theme, title: 'A turn in the atris REPL' }));
  console.log(`${text}\n\nWrote ${out}`);
} finally {
  await tmux('kill-server').catch(() => {});
  await server.close();
}
