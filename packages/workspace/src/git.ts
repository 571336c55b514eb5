import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { AtrisError, type Environment } from '@atris/core';

// Set when atris is called from a git hook, where they would point every command at the caller's repository.
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX|NAMESPACE)$/;

/** A hook may be code that an engine has just written, and maintenance would outlive the command. */
export const QUIET_CONFIG: readonly string[] = ['core.hooksPath=/dev/null', 'maintenance.auto=false', 'gc.auto=0'];

/** Keeps the user's variables from changing what a command means or prints. */
export const PLAIN_ENV: Environment = {
  // Without optional locks, a look at the user's checkout never rewrites its index.
  GIT_OPTIONAL_LOCKS: '0',
  LC_ALL: 'C',
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
};

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Environment;
  /** Leaves the terminal to git, for a signing key's passphrase. */
  interactive?: boolean;
  /** Ends git, so it is only for commands that change nothing. */
  signal?: AbortSignal;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

/** Runs git in one folder. */
export class Git {
  readonly cwd: string;
  readonly env: Environment;
  readonly #config: string[];

  constructor(cwd: string, env: Environment, config: readonly string[] = []) {
    this.cwd = cwd;
    this.env = env;
    this.#config = [...QUIET_CONFIG, ...config].flatMap((setting) => ['-c', setting]);
  }

  async attempt(args: readonly string[], { input, env, interactive, signal }: GitOptions = {}): Promise<GitResult> {
    // Not execa, whose work around each call takes longer than most of these commands, and a build makes dozens.
    const child = spawn('git', [...this.#config, ...args], {
      cwd: this.cwd,
      env: { ...this.env, ...PLAIN_ENV, ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      // Out of the terminal's process group, so that Ctrl-C cannot cut a commit or a landing in half.
      detached: !interactive,
      signal,
    });
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    child.stdout?.on('data', (chunk) => stdout.push(chunk));
    child.stderr?.on('data', (chunk) => stderr.push(chunk));
    child.stdin?.on('error', () => {}).end(input);
    const [exitCode] = await once(child, 'close').catch((cause) => {
      if (!existsSync(this.cwd)) throw new AtrisError('failed', `The folder ${this.cwd} no longer exists.`, { cause });
      throw new AtrisError('usage', `Cannot run git in ${this.cwd} (${cause.code}). Is git installed?`, { cause });
    });
    return { ok: exitCode === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() };
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { ok, stdout, stderr } = await this.attempt(args, options);
    if (!ok) throw new AtrisError('failed', `git ${args[args[0] === '-c' ? 2 : 0]} failed in ${this.cwd}: ${stderr}`);
    return stdout;
  }

  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return textOf(await this.bytes(args, options));
  }

  /** The output, or `undefined` when git says no. */
  async optional(args: readonly string[]): Promise<string | undefined> {
    const { ok, stdout } = await this.attempt(args);
    return ok ? textOf(stdout) : undefined;
  }

  /** The entries of a command that was given `-z`. */
  async list(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split('\0').filter(Boolean);
  }

  /** The same for a command that is yet to be given `-z`, with one character for each byte. */
  async rawList(args: readonly string[]): Promise<string[]> {
    return (await this.bytes([...args, '-z'])).toString('latin1').split('\0').filter(Boolean);
  }
}

/** For where git has shown that it lacks an option. Asking its version first would cost every command a process. */
export async function tooOld(git: Git): Promise<AtrisError> {
  const version = await git.text(['--version']);
  return new AtrisError('usage', `atris needs git 2.32 or later, and this is ${version}. Install a newer one.`);
}

export function withoutRepositoryVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
}

export function excluding(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `--exclude=${pattern}`);
}

function textOf(output: Buffer): string {
  return output.toString().replace(/\n$/, '');
}
