// Checks the commands that a page shows, without running them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from '@oclif/core';
import { execa } from 'execa';
import { root } from '../scripts/prepare.js';

const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const NPM_FLAGS = ['--global', '--no-package-lock', '--save-dev', '--silent'];

/** The simple commands of a script, each as its words. */
export function splitScript(script) {
  const lines = script.split('\n').map((line) => line.replace(/(?:^|\s)#.*/, ''));
  const parts = lines.flatMap((line) => line.match(/(?:"[^"]*"|'[^']*'|[^&|;])+/g) ?? []);
  return parts.map(wordsOf).filter((words) => words.length > 0);
}

function wordsOf(text) {
  return [...text.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}

/** Rejects unless this is a whole command line that its program would take. */
export async function checkCommandLine(commands, [program, ...words]) {
  if (program === 'cd') return;
  if (program === 'npm') return checkNpm(words);
  if (program !== 'atris') throw new Error(`Nothing checks a command of ${program}.`);
  const { command, rest } = findCommand(commands, words);
  if (rest.includes('--help')) return;
  const { args, flags, strict } = await command.load();
  await Parser.parse(rest, { args, flags, strict });
  checkPackages(rest);
}

/** The same for a piece of code in a sentence, which may leave out arguments or stand for them with `<name>`. */
export async function checkMention(commands, text) {
  const [program, ...words] = wordsOf(text.replace(/[[\]]/g, ''));
  if (program === 'npm' && words.length > 0) return checkNpm(words);
  if (program === 'atris' && !words[0]?.startsWith('<')) {
    const { command, rest } = findCommand(commands, words);
    if (/^[a-z]/.test(rest[0] ?? '') && Object.keys(command.args).length === 0)
      throw new Error(`atris ${command.name} takes no "${rest[0]}".`);
    return checkFlags([command], rest);
  }
  if (/^--[a-z]/.test(program)) checkFlags(commands, [program]);
}

function findCommand(commands, words) {
  const named = /^[a-z]/.test(words[0] ?? '') ? words : ['repl', ...words];
  for (const length of [3, 2, 1]) {
    const command = commands.find(({ name }) => name === named.slice(0, length).join(' '));
    if (command) return { command, rest: named.slice(length) };
  }
  throw new Error(`There is no command "${words.join(' ')}".`);
}

function checkFlags(commands, words) {
  const known = commands
    .flatMap(({ flags }) => Object.values(flags))
    .flatMap(({ name, aliases = [], allowNo }) => [name, ...aliases, ...(allowNo ? [`no-${name}`] : [])]);
  const wrong = words.find((word) => /^--\w/.test(word) && ![...known, 'help', 'version'].includes(word.slice(2)));
  if (wrong) throw new Error(`There is no flag ${wrong}.`);
}

async function checkNpm(words) {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const wrong = words.slice(0, end).find((word) => word.startsWith('-') && !NPM_FLAGS.includes(word));
  if (wrong) throw new Error(`npm has no ${wrong} that is known here.`);
  const [verb, name] = words;
  const [first = ''] = words.slice(end + 1);
  if (['ci', 'install', 'publish'].includes(verb)) return checkPackages(words);
  if (!Object.hasOwn(scripts, verb === 'run' ? name : verb)) throw new Error('package.json has no such script.');
  if (verb === 'test' && first.includes('/')) checkPath(first);
  if (name === 'bench' && /^[a-z]/.test(first) && !(await benchGroups()).includes(first))
    throw new Error(`The benchmarks have no group "${first}".`);
}

let refusal;

/** The benchmarks list their groups when they are asked for one that they lack. */
async function benchGroups() {
  refusal ??= execa(process.execPath, [join(root, 'tooling/bench/main.js'), '?'], { reject: false });
  return (await refusal).stderr.split(/[\s,.]+/);
}

function checkPackages(words) {
  for (const name of words.flatMap((word) => /^@atris\/(?:plugin-)?(.*)/.exec(word)?.[1] ?? [])) {
    if (!['apps', 'packages', 'plugins'].some((group) => existsSync(join(root, group, name))))
      throw new Error(`No package of ours is called ${name}.`);
  }
}

export function checkPath(path) {
  if (!existsSync(join(root, path))) throw new Error(`There is no ${path}.`);
}
