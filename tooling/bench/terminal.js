import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { megabytesOf } from './measure.js';

const PATIENCE_MS = 60_000;
const KEPT_CHARACTERS = 4000;

// A program that asks its terminal something and gets no answer waits, which a real terminal would spare it.
const ANSWERS = {
  '\x1b]10;?': '\x1b]10;rgb:ffff/ffff/ffff\x1b\\',
  '\x1b]11;?': '\x1b]11;rgb:0000/0000/0000\x1b\\',
  '\x1b[>q': '\x1bP>|XTerm(390)\x1b\\',
  '\x1b[>0q': '\x1bP>|XTerm(390)\x1b\\',
  '\x1b[6n': '\x1b[1;1R',
  '\x1b[c': '\x1b[?62;22c',
  '\x1b[14t': '\x1b[4;720;840t',
  ...Object.fromEntries(
    Array.from({ length: 256 }, (_, index) => [`\x1b]4;${index};?`, `\x1b]4;${index};rgb:8080/8080/8080\x1b\\`]),
  ),
  ...Object.fromEntries(
    [12, 13, 14, 15, 16, 17, 19].map((id) => [`\x1b]${id};?`, `\x1b]${id};rgb:8080/8080/8080\x1b\\`]),
  ),
};
// biome-ignore lint/suspicious/noControlCharactersInRegex: a query begins with an escape
const QUERY = /\x1b(?:\][\d;]+\?|\[>?\d*[cnqt])/g;

const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs a program in a pseudo-terminal from util-linux's `script`. The kernel's echo is off, so all output is its own. */
export function openTerminal({ argv, cwd, env }) {
  const pidFile = join(env.TMPDIR, 'terminal-pid');
  const start = `echo $$ > ${quote(pidFile)}; /bin/stty -echo columns 100 rows 40; printf started; exec ${argv.map(quote).join(' ')}`;
  const child = spawn('/usr/bin/script', ['--quiet', '--flush', '--command', start, '/dev/null'], {
    cwd,
    env: { ...env, PWD: cwd, SHELL: '/bin/sh', TERM: 'xterm-256color' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const pid = () => Number(readFileSync(pidFile, 'utf8'));
  const type = (text) => child.stdin.write(text);
  let recent = '';
  child.stdin.on('error', () => {});
  child.stdout.setEncoding('utf8').on('data', (text) => {
    recent = (recent + text).slice(-KEPT_CHARACTERS);
    for (const [query] of text.matchAll(QUERY)) if (query in ANSWERS) type(ANSWERS[query]);
  });

  /** Resolves to the moment at which the program has next written these texts, in this order. */
  const writes = (...wanted) =>
    new Promise((resolve, reject) => {
      let unread = '';
      const look = (text) => {
        unread += text;
        while (wanted.length > 0 && unread.includes(wanted[0])) {
          unread = unread.slice(unread.indexOf(wanted[0]) + wanted.shift().length);
        }
        if (wanted.length > 0) unread = unread.slice(-wanted[0].length);
        else end(() => resolve(performance.now()));
      };
      const end = (settle) => {
        settle();
        clearTimeout(timer);
        child.stdout.off('data', look);
      };
      const complaint = () =>
        `${argv.join(' ')} wrote:\n${stripVTControlCharacters(recent)}\nand never "${wanted[0]}".`;
      const timer = setTimeout(() => end(() => reject(new Error(complaint()))), PATIENCE_MS);
      child.stdout.on('data', look);
    });

  return {
    type,
    writes,
    output: child.stdout,
    /** Types a line and waits for its echo. An Enter before that would be taken for part of a paste. */
    compose(line) {
      type(line);
      return writes(line.trim().split(' ').at(-1));
    },
    enter(...awaited) {
      type('\r');
      return writes(...awaited);
    },
    megabytes: () => megabytesOf(pid(), 'VmRSS'),
    pid,
    async close() {
      if (child.exitCode === null) process.kill(-pid(), 'SIGKILL');
      await closed;
    },
  };
}
