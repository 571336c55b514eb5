import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Repository } from './repository.ts';

const SHA256_LENGTH = 64;

export interface CloneState {
  branch: string;
  commit: string;
  /** Lines of `<commit> <ref>`. Tags let version tools such as `git describe` work. */
  tags?: string;
  /** Patterns that the clone's `git status` should ignore. */
  excludes?: readonly string[];
}

/**
 * Gives `dir` a repository of its own that borrows the user's objects and shares nothing else: no refs, stash,
 * remotes, hooks or locks. `git clone --shared` would add a remote to push to, and needs an empty folder.
 * The files are those of gitrepository-layout(5).
 */
export function createPrivateClone({ commonDir }: Repository, dir: string, state: CloneState): void {
  const gitDir = join(dir, '.git');
  const sha256 = state.commit.length === SHA256_LENGTH;
  const files = {
    HEAD: `ref: refs/heads/${state.branch}`,
    config: `[core]\nrepositoryformatversion = ${sha256 ? '1\n[extensions]\nobjectformat = sha256' : '0'}`,
    [`refs/heads/${state.branch}`]: state.commit,
    'objects/info/alternates': join(commonDir, 'objects'),
    'packed-refs': state.tags,
  };
  rmSync(gitDir, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    if (!content) continue;
    mkdirSync(dirname(join(gitDir, name)), { recursive: true });
    writeFileSync(join(gitDir, name), `${content}\n`);
  }
  if (state.excludes) setExcludes(dir, state.excludes);
  if (existsSync(join(commonDir, 'shallow'))) copyFileSync(join(commonDir, 'shallow'), join(gitDir, 'shallow'));
}

export function setExcludes(dir: string, patterns: readonly string[]): void {
  mkdirSync(join(dir, '.git/info'), { recursive: true });
  writeFileSync(join(dir, '.git/info/exclude'), `${patterns.join('\n')}\n`);
}
