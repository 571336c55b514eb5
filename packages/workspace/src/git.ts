import { AtrisError, type Environment } from '@atris/core';
import { execa } from 'execa';

// Set when atris is called from a git hook, where they would point every command at the caller's repository.
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX|NAMESPACE)$/;

/** A hook may be code that an engine has just written, and maintenance would outlive the command. */
export const QUIET_CONFIG: readonly string[] = ['core.hooksPath=/dev/null', 'maintenance.auto=false', 'gc.auto=0'];

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Environment;
  /** Leaves the terminal to git, for a signing key's passphrase. */
  interactive?: boolean;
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

  async attempt(args: readonly string[], { input = '', env, interactive }: GitOptions = {}): Promise<GitResult> {
    const result = await execa('git', [...this.#config, ...args], {
      cwd: this.cwd,
      // Without optional locks, a look at the user's checkout never rewrites its index.
      env: { ...this.env, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', ...env },
      extendEnv: false,
      input,
      encoding: 'buffer',
      stripFinalNewline: false,
      maxBuffer: 2 ** 30,
      reject: false,
      // Out of the terminal's process group, so that Ctrl-C cannot cut a commit or a landing in half.
      detached: !interactive,
    });
    if (result.code === 'ENOENT') throw new AtrisError('usage', `Cannot run git in ${this.cwd}. Is git installed?`);
    return {
      ok: !result.failed,
      stdout: Buffer.from(result.stdout),
      stderr: Buffer.from(result.stderr).toString().trim(),
    };
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { ok, stdout, stderr } = await this.attempt(args, options);
    if (!ok) throw new AtrisError('failed', `git ${args[0]} failed in ${this.cwd}: ${stderr}`);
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
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.bytes(args)).toString().split('\0').filter(Boolean);
  }
}

export function withoutRepositoryVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
}

function textOf(output: Buffer): string {
  return output.toString().replace(/\n$/, '');
}
