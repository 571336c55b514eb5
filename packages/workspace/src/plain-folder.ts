import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AtrisError, type Environment } from '@atris/core';
import { makePrivateFolder } from '@atris/store';
import { Git } from './git.ts';
import { setExcludes } from './private-clone.ts';
import type { Repository } from './repository.ts';

// Outside git nothing says which files matter, and the folder may be a whole home.
const LIMITS = { files: 20_000, bytes: 500 * 1024 * 1024 };
const SKIPPED = ['node_modules', '.venv', '.git', '.atris'];

/** `purpose` begins the refusal of a folder that is too large. */
export function listPlainFolder(root: string, purpose: string, except?: string): string[] {
  const paths: string[] = [];
  let bytes = 0;
  const folders = [''];
  for (const folder of folders) {
    for (const name of readdirSync(join(root, folder))) {
      const path = join(folder, name);
      if (SKIPPED.includes(name) || join(root, path) === except) continue;
      const stats = lstatSync(join(root, path));
      (stats.isDirectory() ? folders : paths).push(path);
      bytes += stats.size;
      if (paths.length + folders.length > LIMITS.files || bytes > LIMITS.bytes) {
        throw new AtrisError(
          'usage',
          `${purpose}, and ${root} is no git repository and holds over 20,000 files or 500 MB; start from a smaller folder.`,
        );
      }
    }
  }
  return paths;
}

/** A repository in atris's home for a folder that has none, so that its changes can be measured and undone. */
export async function standInRepository(root: string, home: string, env: Environment): Promise<Repository> {
  listPlainFolder(root, 'A turn starts with a snapshot of the folder', home);
  const name = createHash('sha256').update(root).digest('hex').slice(0, 16);
  const folder = makePrivateFolder(join(home, 'folders', name));
  const gitDir = join(folder, '.git');
  if (!existsSync(join(gitDir, 'info/exclude'))) {
    await new Git(folder, env).text(['init', '--quiet', '--template=']);
    setExcludes(folder, [...SKIPPED, ...(home.startsWith(`${root}/`) ? [home.slice(root.length)] : [])]);
  }
  // In its own folder, and not by GIT_DIR, which engines and checks would inherit.
  return { root, gitDir, commonDir: gitDir, project: root, git: new Git(folder, env) };
}
