import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { projectFolders } from '@atris/core';

const NAMES = ['AGENTS.md', 'CLAUDE.md'];
const MAX_BYTES = 256 * 1024;

/** The repository's instruction files, as the body of an agent file. Grok skips them in a folder it does not trust. */
export function projectInstructions(cwd: string, home: string | undefined): string {
  const folders = projectFolders(cwd, home).reverse();
  const sections = folders.flatMap((folder) => {
    const path = NAMES.map((name) => join(folder, name)).find((file) => isPlainFileIn(folders[0] ?? cwd, file));
    return path ? [`Instructions from ${path}:\n\n${readFileSync(path, 'utf8')}`] : [];
  });
  // The body is a template, and instructions about CI are full of its delimiters.
  return sections.join('\n\n').replace(/\$\{[{%#]/g, (delimiter) => `\${{ "${delimiter}" }}`);
}

/** A link out of the repository would send some other file of the user's to the model. */
function isPlainFileIn(root: string, path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_BYTES && realpathSync(path).startsWith(realpathSync(root) + sep);
  } catch {
    return false;
  }
}
