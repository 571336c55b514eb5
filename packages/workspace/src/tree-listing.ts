import type { Repository } from './repository.ts';
import { rememberPerOwner } from './shared-calls.ts';

/** Each path of a commit, with its mode and object id. The tasks of a build mostly start from the same few. */
export const blobsOf = rememberPerOwner(
  4,
  async ({ git }: Repository, commit: string): Promise<ReadonlyMap<string, string>> => {
    const entries = await git.list(['ls-tree', '-r', '-z', '--full-tree', commit]);
    return new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.slice(0, entry.indexOf('\t'))]));
  },
);

/** As they were when a command first asked. */
export const tagsOf = rememberPerOwner(1, ({ git }: Repository) => git.optional(['show-ref', '--tags']));
