import type { Repository } from './repository.ts';
import { rememberPerOwner } from './shared-calls.ts';

/** Each path of a commit, with its mode and object id. The tasks of a build mostly start from the same few. */
export const blobsOf = rememberPerOwner(
  4,
  async ({ git }: Repository, commit: string): Promise<ReadonlyMap<string, string>> => {
    const blobs = new Map<string, string>();
    for (const entry of await git.list(['ls-tree', '-r', '-z', '--full-tree', commit])) {
      const tab = entry.indexOf('\t');
      blobs.set(entry.slice(tab + 1), entry.slice(0, tab));
    }
    return blobs;
  },
);

/** As they were when a command first asked. */
export const tagsOf = rememberPerOwner(1, ({ git }: Repository) => git.optional(['show-ref', '--tags']));
