import { posix } from 'node:path';
import type { BaseReader } from './base-reader.ts';
import { CODE, holdsAnswer, isCheckLike, kindOf } from './kinds.ts';
import { recipesOf } from './makefile.ts';
import { commandsOf, type SimpleCommand } from './shell-words.ts';

const WRAPPER =
  /^(?:\w+=.*|[!{]|if|then|else|elif|do|while|until|exec|env|time|timeout|command|nice|cross-env|npx|bunx|c8|nyc|uv|poetry|pipenv|coverage|run|-.*|\d+[smh]?)$/s;
const INTERPRETER = /^(?:(?:ba|da|z)?sh|source|\.|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all|turbo)$/;
const INSPECTOR = /^(?:[ef]?grep|test|\[\[?)$/;
const PASSIVE = /^(?:cat|cmp|diff|wc|head|tail|tr|sort|jq|ls|echo|true|false|exit|cd|sleep)$/;
const LOADING_FLAG = /^(?:-r|--require|--import|--loader|--config|--env-file|--test-reporter|--rcfile)$/;
const FOLDER_FLAG = /^(?:-C|--prefix|--dir|--cwd|--directory)$/;
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

/** What a check consists of, going by the base's files. */
export interface Reach {
  /** The paths that define the check, whether or not they exist. */
  own: Set<string>;
  /** Every word of every command, also as a path from the root. */
  words: Set<string>;
  /** Paths that are the check's subject whatever their kind, since it runs nothing and only looks at them. */
  inspected: Set<string>;
}

interface Place {
  cwd: string;
  /** Inside a script or a build step. There, a program that is run is the subject unless its name says otherwise. */
  isNested: boolean;
  /** The folder of the script that is being read. */
  home?: string;
}

/** With `readsScripts` off, only package.json and Makefiles are read, which is enough for a change to plain source. */
export async function reachOf(check: string, work: string, base: BaseReader, readsScripts: boolean): Promise<Reach> {
  const walk = new Walk(work, base, readsScripts);
  await walk.shell(check, { cwd: '.', isNested: false });
  return { own: walk.own, words: walk.words, inspected: walk.runsCode ? new Set() : walk.inspected };
}

/** Whether the task is about this file. "Make run.js pass" names a judge, not a subject. */
export function isAskedFor(work: string, path: string): boolean {
  const name = posix.basename(path).replace(/[^\w]/g, '\\$&');
  return new RegExp(`(?<![\\w.-])${name}(?![\\w-]|\\.\\w|[\`'"]? (?:pass|succeed|green))`).test(work);
}

class Walk {
  readonly own = new Set<string>();
  readonly words = new Set<string>();
  readonly inspected = new Set<string>();
  runsCode = false;
  readonly #seen = new Set<string>();
  readonly #work: string;
  readonly #base: BaseReader;
  readonly #readsScripts: boolean;

  constructor(work: string, base: BaseReader, readsScripts: boolean) {
    this.#work = work;
    this.#base = base;
    this.#readsScripts = readsScripts;
  }

  async shell(text: string, start: Place): Promise<void> {
    let place = start;
    const pending = commandsOf(text).map((command) => {
      const [program, folder = '.'] = command.words;
      if (program !== 'cd') return this.#command(command, place);
      place = { ...place, cwd: folder.includes('$') ? start.cwd : posix.join(place.cwd, folder) };
      return undefined;
    });
    await Promise.all(pending);
  }

  async #command({ words: all, isCaptured }: SimpleCommand, place: Place): Promise<unknown> {
    const words = all.flatMap((word) => /^(--[\w-]+)=(.*)/.exec(word)?.slice(1) ?? [word]);
    const [program = '', ...args] = words.slice(
      Math.max(
        0,
        words.findIndex((word) => !WRAPPER.test(word)),
      ),
    );
    const name = posix.basename(program);
    const operands = args.filter((arg, index) => !arg.startsWith('-') && !takesValue(args[index - 1]));
    const pending: Promise<unknown>[] = [];
    this.runsCode ||= !INSPECTOR.test(name) && !PASSIVE.test(name);
    this.words.add(name);
    for (const [index, word] of words.entries()) {
      this.words.add(word);
      for (const path of pathsOf(word, place)) {
        this.words.add(path);
        if (INSPECTOR.test(name) && !holdsAnswer(path) && words[index - 1] !== '-f') this.inspected.add(path);
        else if (name === 'test' || name === '[') this.inspected.add(path);
        else if (LOADING_FLAG.test(words[index - 1] ?? '') && /\.\w+$/.test(path))
          pending.push(this.#claim(path, place));
        else if (/[./]/.test(word)) pending.push(this.#mention(path, place));
      }
    }
    const folder = args[args.findIndex((arg) => FOLDER_FLAG.test(arg)) + 1 || args.length] ?? '.';
    const there = { ...place, cwd: posix.join(place.cwd, folder) };
    if (/^g?make$/.test(name)) pending.push(this.#make(args, operands, there));
    if (PACKAGE_MANAGER.test(name) || args.includes('--run')) pending.push(this.#packageScripts(operands, there));
    if (PACKAGE_MANAGER.test(name) && operands[0] === 'exec') {
      pending.push(this.#command({ words: args.slice(args.indexOf('exec') + 1), isCaptured }, there));
    }
    const inline = INTERPRETER.test(name)
      ? args[args.findIndex((arg) => /^-[a-z]*c$|^-[ep]$/.test(arg)) + 1 || -1]
      : '';
    if (inline && name.endsWith('sh') && !args.includes('-e')) pending.push(this.shell(inline, place));
    else if (inline && !name.endsWith('sh')) pending.push(this.#literals(inline, place));
    else {
      for (const path of executedBy(program, args, operands).flatMap((word) => pathsOf(word, place))) {
        const isVerdict = !place.isNested && !isCaptured && !isAskedFor(this.#work, path);
        const isJudge = place.isNested ? this.#isJudge(path) : isCheckLike(path);
        if (isVerdict || isJudge) pending.push(this.#claim(path, place));
      }
    }
    return Promise.all(pending);
  }

  async #packageScripts(names: readonly string[], place: Place): Promise<unknown> {
    const path = posix.join(place.cwd, 'package.json');
    this.words.add(path);
    const scripts = scriptsOf(await this.#base.file(path));
    const wanted = names.map((name) => (name === 't' ? 'test' : name)).flatMap((n) => [`pre${n}`, n, `post${n}`]);
    const runs = wanted.map((name) => {
      const script = scripts[name];
      if (typeof script !== 'string' || !this.#isNew(`${path}\0${name}`)) return undefined;
      return this.shell(script, { cwd: place.cwd, isNested: place.isNested || /build|generate|compile/.test(name) });
    });
    return Promise.all(runs);
  }

  async #make(args: readonly string[], operands: readonly string[], { cwd, isNested }: Place): Promise<unknown> {
    const chosen = args[args.indexOf('-f') + 1 || -1];
    const paths = (chosen ? [chosen] : MAKEFILES).map((name) => posix.join(cwd, name));
    const goals = operands.filter((word) => word !== chosen && !/=|^\d+$/.test(word));
    if (!this.#isNew([...paths, ...goals].join('\0'))) return undefined;
    for (const path of paths) this.own.add(path);
    const texts = await Promise.all(paths.map((path) => this.#base.file(path)));
    const { own, prerequisites } = recipesOf(texts.find(Boolean) ?? '', goals);
    return Promise.all([
      ...own.map((line) => this.shell(line, { cwd, isNested })),
      ...prerequisites.map((line) => this.shell(line, { cwd, isNested: true })),
    ]);
  }

  async #mention(path: string, place: Place): Promise<void> {
    if (this.#isJudge(path)) await this.#claim(path, place);
  }

  async #claim(path: string, { cwd }: Place): Promise<void> {
    this.own.add(path);
    // What a test names is its subject, and its helpers are known by their place.
    if (!this.#readsScripts || /\.(?:test|spec)\./.test(path) || !this.#isNew(path)) return;
    const text = (await this.#base.file(path)) ?? '';
    const place = { cwd, isNested: true, home: posix.dirname(path) };
    if (/\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(text)) await this.shell(text, place);
    else if (CODE.test(path) || text.startsWith('#!')) await this.#literals(text, place);
    else if (text && !posix.extname(path)) await this.shell(text, place);
  }

  /** Follows the files that a program names in its strings and imports. */
  async #literals(text: string, place: Place): Promise<unknown> {
    const strings = [...text.matchAll(/(["'`])([^"'`\n]{1,200})\1/g)].flatMap((match) => String(match[2]).split(' '));
    const modules = [...text.matchAll(/^(?:from|import) ([\w.]+)/gm)].map(([, name = '']) => moduleFile(name));
    const names = strings.flatMap((name) => (/^\.\.?\/[^.]+$/.test(name) ? [`${name}.js`, `${name}.ts`] : [name]));
    const paths = [...names, ...modules].filter((name) => /[./]/.test(name)).flatMap((name) => pathsOf(name, place));
    for (const path of paths) this.words.add(path);
    return Promise.all(paths.map((path) => this.#mention(path, place)));
  }

  #isJudge(path: string): boolean {
    if (holdsAnswer(path) || kindOf(path, false) !== 'source') return isCheckLike(path);
    return isCheckLike(path) && !isAskedFor(this.#work, path);
  }

  #isNew(key: string): boolean {
    return this.#seen.size < this.#seen.add(key).size;
  }
}

function executedBy(program: string, args: readonly string[], operands: readonly string[]): string[] {
  if (!INTERPRETER.test(posix.basename(program)))
    return program.includes('/') || program.endsWith('.py') ? [program] : [];
  if (program.includes('python') && args.includes('-m')) {
    const file = moduleFile(args[args.indexOf('-m') + 1] ?? '');
    // `-m package` runs the product far more often than a judge.
    return isCheckLike(file) ? [file] : [];
  }
  // With these flags the file is parsed, not run.
  if (args.includes('--check') || args[0] === '-n') return [];
  const files = operands.filter((word) => word !== 'run');
  const chosen = args.includes('--test') ? files : files.slice(0, 1);
  return program === 'node' ? chosen.flatMap((word) => (posix.extname(word) ? [word] : [word, `${word}.js`])) : chosen;
}

function pathsOf(word: string, { cwd, home }: Place): string[] {
  // A leading variable or substitution nearly always stands for the script's folder or the project's.
  const path = word.replace(/^\$[^/]*\//, '').replace(/::.*/, '');
  if (!path || /^[-/]|\n/.test(path)) return [];
  return [...new Set([cwd, home ?? cwd].map((folder) => posix.join(folder, path).replace(/\/$/, '')))];
}

function takesValue(flag = ''): boolean {
  return LOADING_FLAG.test(flag) || FOLDER_FLAG.test(flag) || /^-[oWX]$/.test(flag);
}

function moduleFile(name: string): string {
  return `${name.replaceAll('.', '/')}.py`;
}

function scriptsOf(manifest = '{}'): Record<string, unknown> {
  try {
    return JSON.parse(manifest.trimStart()).scripts ?? {};
  } catch {
    return {};
  }
}
