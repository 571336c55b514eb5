import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '@atris/core';
import { Git, withoutRepositoryVariables } from './git.ts';

/** Makes a repository of atris's own, with these files in one commit on `main`. */
export async function createRepository(
  dir: string,
  files: Readonly<Record<string, string>>,
  env: Environment,
): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  const git = new Git(dir, withoutRepositoryVariables(env));
  await git.text(['init', '--quiet', '--initial-branch=main']);
  const config = { 'user.name': 'atris', 'user.email': 'atris@localhost', 'commit.gpgSign': 'false' };
  for (const [key, value] of Object.entries(config)) await git.text(['config', key, value]);
  await git.text(['add', '--force', '.']);
  await git.text(['commit', '--quiet', '--message', 'Start']);
}
