import { AtrisError } from '@atris/core';
import { capture, findProgram } from '@atris/process';
import type { Repository } from './repository.ts';

const FORGE_TIMEOUT_MS = 60_000;

export interface PullRequest {
  url: string;
  /** `queued` is open and ready, and waits for a review or for the forge's own queue. */
  state: 'draft' | 'queued' | 'merged' | 'closed';
}

export interface NewPullRequest {
  branch: string;
  target: string;
  title: string;
  body: string;
  draft: boolean;
}

interface Forge {
  create(request: NewPullRequest): string[];
  view(branch: string): string[];
  read(answer: Record<string, unknown>): { url: unknown; state: unknown; isDraft: unknown };
}

const FORGES: Record<'gh' | 'glab', Forge> = {
  gh: {
    create: ({ branch, target, title, body }) => [
      'pr',
      'create',
      '--head',
      branch,
      '--base',
      target,
      '--title',
      title,
      '--body',
      body,
    ],
    view: (branch) => ['pr', 'view', branch, '--json', 'url,state,isDraft'],
    read: ({ url, state, isDraft }) => ({ url, state, isDraft }),
  },
  glab: {
    create: ({ branch, target, title, body }) => [
      'mr',
      'create',
      '--source-branch',
      branch,
      '--target-branch',
      target,
      '--title',
      title,
      '--description',
      body,
      '--yes',
    ],
    view: (branch) => ['mr', 'view', branch, '--output', 'json'],
    read: ({ web_url, state, draft }) => ({ url: web_url, state, isDraft: draft }),
  },
};
const STATES: Record<string, PullRequest['state']> = {
  open: 'queued',
  opened: 'queued',
  // GitLab is in the middle of merging it.
  locked: 'queued',
  merged: 'merged',
  closed: 'closed',
};

/** Opens and reads pull requests through `gh` or `glab`. */
export class PullRequests {
  readonly #repository: Repository;
  readonly #name: keyof typeof FORGES;

  constructor(repository: Repository, name: keyof typeof FORGES) {
    this.#repository = repository;
    this.#name = name;
  }

  /** By the remote's address, or where that says nothing, by which of the two is installed. */
  static async of(repository: Repository, remote: string): Promise<PullRequests> {
    const address = (await repository.git.optional(['config', `remote.${remote}.url`])) ?? '';
    const names = /gitlab/i.test(address)
      ? (['glab'] as const)
      : /github/i.test(address)
        ? (['gh'] as const)
        : (['gh', 'glab'] as const);
    const name = names.find((each) => findProgram(each, repository.git.env));
    if (name) return new PullRequests(repository, name);
    throw new AtrisError(
      'usage',
      `--land pr needs ${names.join(' or ')}; install it and log in, or use --land branch.`,
    );
  }

  /** Its state is read back, never assumed. One that exists already is found. */
  async open(request: NewPullRequest, signal?: AbortSignal): Promise<PullRequest> {
    const args = [...FORGES[this.#name].create(request), ...(request.draft ? ['--draft'] : [])];
    const refusal = await this.#call(args, signal).then(
      () => undefined,
      (error: Error) => error,
    );
    if (refusal && !/already exists/i.test(refusal.message)) throw refusal;
    return this.read(request.branch, signal);
  }

  async read(branch: string, signal?: AbortSignal): Promise<PullRequest> {
    const forge = FORGES[this.#name];
    const { url, state: said, isDraft } = forge.read(this.#parse(await this.#call(forge.view(branch), signal)));
    const state = STATES[String(said).toLowerCase()];
    if (!state) throw new AtrisError('failed', `${this.#name} gave the state "${said}", which atris does not know.`);
    return { url: String(url), state: state === 'queued' && isDraft ? 'draft' : state };
  }

  #parse(answer: string): Record<string, unknown> {
    try {
      return JSON.parse(answer) ?? {};
    } catch (cause) {
      throw new AtrisError('failed', `${this.#name} did not describe the pull request in JSON.`, { cause });
    }
  }

  async #call(args: string[], signal?: AbortSignal): Promise<string> {
    const { root: cwd, git } = this.#repository;
    const file = findProgram(this.#name, git.env) ?? this.#name;
    const env = { ...git.env, NO_COLOR: '1', CLICOLOR_FORCE: undefined, GH_FORCE_TTY: undefined };
    const { exitCode, stdout, stderr } = await capture({ file, args, cwd, env, signal, timeoutMs: FORGE_TIMEOUT_MS });
    if (exitCode === 0) return stdout;
    signal?.throwIfAborted();
    throw new AtrisError('failed', `${this.#name} ${args[0]} ${args[1]} failed: ${stderr.trim() || 'no answer'}`);
  }
}
