import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Git, tooOld } from './git.ts';
import type { Repository } from './repository.ts';

// These describe the user's own checkout, and would hide or refuse files of any other.
export const WHOLE_TREE_CONFIG: readonly string[] = [
  'core.sparseCheckout',
  'core.fsmonitor',
  'core.untrackedCache',
  'core.splitIndex',
  'core.ignoreStat',
  'core.safecrlf',
  'index.sparse',
  'submodule.recurse',
].map((key) => `${key}=false`);

/** Git on the user's repository, with an index of its own that holds `commit`, and `folder` as its work tree. */
export async function withScratchIndex<Result>(
  { root, gitDir, git }: Repository,
  { commit, folder = root }: { commit: string; folder?: string },
  work: (git: Git) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'atris-index-'));
  try {
    const env = { ...git.env, GIT_DIR: gitDir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(scratch, 'index') };
    const own = new Git(folder, env, [...WHOLE_TREE_CONFIG, 'apply.ignoreWhitespace=no']);
    await own.text(['read-tree', commit]);
    return await work(own);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The tree of `commit` with the patches applied in order, or `undefined` if one does not apply. */
export async function applyPatches(
  repository: Repository,
  commit: string,
  patches: readonly Uint8Array[],
): Promise<string | undefined> {
  // In spite of --cached, git reads and writes the work tree for a file that both sides add.
  const folder = mkdtempSync(join(tmpdir(), 'atris-apply-'));
  return withScratchIndex(repository, { commit, folder }, async (git) => {
    for (const input of patches) {
      const { ok, stderr } = await git.attempt(['apply', '--cached', '--3way', '--whitespace=nowarn'], { input });
      if (stderr.includes('--cached and --3way cannot be used together')) throw await tooOld(git);
      if (!ok) return undefined;
    }
    return git.text(['write-tree']);
  }).finally(() => rmSync(folder, { recursive: true, force: true }));
}
