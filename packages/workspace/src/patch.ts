import { join } from 'node:path';
import { Git } from './git.ts';
import type { Repository } from './repository.ts';

/** The change as a unified diff, in which only a file that really is binary is left out. */
export function readPatch(repository: Repository, from: string, to: string, context = 3): Promise<string> {
  const { gitDir, git } = repository;
  // Away from the work tree and its index, no `.gitattributes` can make a text file pass for binary.
  const withoutAttributes = new Git(gitDir, { ...git.env, GIT_DIR: gitDir, GIT_INDEX_FILE: join(gitDir, 'no-index') }, [
    'core.quotePath=false',
  ]);
  return withoutAttributes.text(['diff-tree', '-r', '--patch', '--find-renames', `--unified=${context}`, from, to]);
}
