import { relative, resolve } from 'node:path';
import { AtrisError } from '@atris/core';
import type { Project } from '@atris/fleet';
import { CheckoutSnapshot, isWithin, listCheckout, readPatch } from '@atris/workspace';

/** The project's files as they are now. */
export class Checkout {
  readonly #project: () => Promise<Project>;

  constructor(project: () => Promise<Project>) {
    this.#project = project;
  }

  /** From the root, without what git ignores. */
  async files(): Promise<string[]> {
    const { root, repository } = await this.#project();
    return listCheckout(root, repository);
  }

  /** All that is not committed, new files included, as a unified diff. `path` narrows it to a file or a folder. */
  async diff(path?: string): Promise<string> {
    const { repository, secrets, cwd, store } = await this.#project();
    if (!repository)
      throw new AtrisError('usage', 'This folder is not in a git repository, so there is no commit to compare with.');
    if (path && !isWithin(repository.root, resolve(cwd, path)))
      throw new AtrisError('usage', `${path} is outside this project.`);
    const snapshot = await CheckoutSnapshot.take(repository, { home: store.home });
    snapshot.dispose();
    const { git, root } = repository;
    const base = (await git.optional(['rev-parse', '--verify', '--quiet', 'HEAD'])) ?? (await git.text(['mktree']));
    const paths = path ? [relative(root, resolve(cwd, path)) || '.'] : [];
    return secrets.mask(await readPatch(repository, base, snapshot.start.tree, { paths }));
  }
}
