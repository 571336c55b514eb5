import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { AtrisError } from '@atris/core';
import { createCommit, Remote, type Repository } from '@atris/workspace';

const FILE = 'parcel.json';

/** Documents that travel through the git remote, each as a commit whose parents are the code that it speaks of. */
export class Parcels {
  /** The same for every clone of the remote, and free of any password in its URL. */
  readonly repositoryId: string;
  readonly #repository: Repository;
  readonly #remote: Remote;

  constructor(repository: Repository, remote: Remote, repositoryId: string) {
    this.#repository = repository;
    this.#remote = remote;
    this.repositoryId = repositoryId;
  }

  static async of(repository: Repository): Promise<Parcels> {
    const branch = await repository.git.text(['branch', '--show-current']);
    const remote = await Remote.of(repository, branch);
    if (!remote)
      throw new AtrisError('usage', 'Code reaches other machines through a git remote; add one with `git remote add`.');
    const place = placeOf(await repository.git.text(['remote', 'get-url', '--', remote.name]), repository.root);
    return new Parcels(repository, remote, createHash('sha256').update(place).digest('hex').slice(0, 16));
  }

  async send(name: string, content: object, code: readonly string[]): Promise<void> {
    const { git } = this.#repository;
    const blob = await git.text(['hash-object', '-w', '--stdin'], { input: JSON.stringify(content) });
    const tree = await git.text(['mktree'], { input: `100644 blob ${blob}\t${FILE}\n` });
    const commit = await createCommit(this.#repository, { tree, parents: [...new Set(code)], message: `${name}\n` });
    const result = await this.#remote.pushRefs([`${commit}:${refOf(name)}`]);
    if (result.kind === 'pushed') return;
    const why = result.kind === 'refused' ? result.message : 'it exists already';
    throw new AtrisError('failed', `Could not push ${refOf(name)} to ${this.#remote.name}: ${why}`);
  }

  async receive<Content>(name: string): Promise<Content> {
    const { git } = this.#repository;
    // A ref of its own, since a worker and a build may share a repository.
    const local = `refs/atris/received/${process.pid}/${name}`;
    await this.#remote.fetchRef(refOf(name), local);
    const text = await git.text(['cat-file', 'blob', `${local}:${FILE}`]);
    await git.attempt(['update-ref', '-d', local]);
    return JSON.parse(text);
  }

  /** A parcel that stays behind harms nothing, so a refusal is no error. */
  async discard(names: readonly string[]): Promise<void> {
    await this.#remote.pushRefs(names.map((name) => `:${refOf(name)}`));
  }
}

export const requestName = (id: string): string => `${id}-request`;

/** Each try has its own, so a machine that was given up on cannot replace the reply of the next. */
export const replyName = (id: string, tryNumber: number): string => `${id}-reply-${tryNumber}`;

const refOf = (name: string): string => `refs/atris/parcels/${name}`;

/** Host and path, so that ssh and https name the same place. */
function placeOf(url: string, root: string): string {
  const match = /^\w[\w+]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?(.*)$/.exec(url) ?? /^(?:[^/]*@)?([^/:]+):(.*)$/.exec(url);
  const [, host = '', path = resolve(root, url)] = match ?? [];
  return `${host.toLowerCase()}/${path.replace(/^\/+|(?:\.git)?\/*$/g, '')}`;
}
