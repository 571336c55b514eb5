import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { execaSync } from 'execa';

// Linked one by one: a whole system folder on PATH could hold a real agent that spends the developer's money.
const TOOLS =
  'git npm npx sh bash env cat cp mv rm ln ls mkdir chmod touch echo printf sleep true false test pwd head tail tr wc sed grep find yes ps kill setsid dirname basename uname id which python3 make';

export type Files = Readonly<Record<string, string>>;

/** A throwaway HOME and a scrubbed environment in which no coding agent is found. */
export interface Sandbox {
  root: string;
  home: string;
  /** The only folder on PATH. */
  bin: string;
  env: Record<string, string>;
  /** Puts a program on PATH. `source` starts with its own `#!` line. Returns the program's path. */
  program(name: string, source: string): string;
  /** Makes a repository on branch `main`, with the files in its one commit. */
  repository(files: Files, name?: string): Repository;
  dispose(): void;
}

export interface Repository {
  dir: string;
  /** Runs git there and returns its output. */
  git(...args: string[]): string;
  write(files: Files): void;
  commit(files: Files, message?: string): string;
}

export function createSandbox(): Sandbox {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'atris-test-')));
  const [home, bin, tmp] = [join(root, 'home'), join(root, 'bin'), join(root, 'tmp')];
  for (const dir of [home, bin, tmp]) mkdirSync(dir);
  linkTools(bin);
  writeFiles(home, { '.gitconfig': '[user]\n\tname = Test\n\temail = test@example.invalid\n' });
  const env: Sandbox['env'] = { HOME: home, PATH: bin, TMPDIR: tmp, LANG: 'C.UTF-8', GIT_CONFIG_NOSYSTEM: '1' };
  if (process.env.NODE_COMPILE_CACHE) env.NODE_COMPILE_CACHE = process.env.NODE_COMPILE_CACHE;

  return {
    root,
    home,
    bin,
    env,
    program(name, source) {
      const path = join(bin, name);
      // Writing through a link would overwrite the system's own tool.
      rmSync(path, { force: true });
      writeFileSync(path, source, { mode: 0o755 });
      return path;
    },
    repository: (files, name = 'project') => createRepository(join(root, name), files, env),
    dispose: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

export function writeFiles(dir: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
}

function linkTools(bin: string): void {
  symlinkSync(process.execPath, join(bin, 'node'));
  // System folders come first, since a version manager's shim does not work in a scrubbed environment.
  const folders = [dirname(process.execPath), '/usr/bin', '/bin', ...(process.env.PATH ?? '').split(delimiter)];
  for (const tool of TOOLS.split(' ')) {
    const path = folders.map((folder) => join(folder, tool)).find((candidate) => existsSync(candidate));
    if (path) symlinkSync(path, join(bin, tool));
  }
}

function createRepository(dir: string, files: Files, env: Record<string, string>): Repository {
  mkdirSync(dir, { recursive: true });
  const git = (...args: string[]): string => execaSync('git', args, { cwd: dir, env, extendEnv: false }).stdout;
  const write = (more: Files): void => writeFiles(dir, more);
  const commit = (more: Files, message = 'Change files'): string => {
    write(more);
    git('add', '--all', '--', ...Object.keys(more));
    git('commit', '--quiet', '--allow-empty', '--message', message);
    return git('rev-parse', 'HEAD');
  };
  git('init', '--quiet', '--initial-branch=main');
  commit(files, 'Start');
  return { dir, git, write, commit };
}
