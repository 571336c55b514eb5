import { randomUUID } from 'node:crypto';
import type { Edit } from './change.ts';
import { identitiesOf } from './commits.ts';
import { quotedPath } from './raw-paths.ts';
import type { Repository } from './repository.ts';

export interface Commit {
  id: string;
  tree: string;
}

export interface EditStep {
  edits: readonly Edit[];
  message: string;
}

/** Makes a chain of unsigned commits on `parent`, one for each step, with one git process and no index. */
export async function commitEdits(
  repository: Repository,
  parent: string,
  steps: readonly EditStep[],
): Promise<Commit[]> {
  const { author, committer } = await identitiesOf(repository);
  const ref = `refs/atris/${randomUUID()}`;
  const commits = steps.map(({ edits, message }, index) =>
    [
      `commit ${ref}\nmark :${index + 1}\nauthor ${author}\ncommitter ${committer}\n${data(message)}`,
      index === 0 ? `from ${parent}\n` : '',
      // Removals first, since a file may take the place of a folder.
      ...edits.toSorted((a, b) => Number(Boolean(a.to)) - Number(Boolean(b.to))).map(commandOf),
      `\nget-mark :${index + 1}\nls :${index + 1} ""\n`,
    ].join(''),
  );
  // The ref is only a name for the chain. Reset to nothing, it is never written.
  const input = `${commits.join('')}reset ${ref}\n\ndone\n`;
  const output = await repository.git.text(['fast-import', '--quiet', '--done'], { input });
  return [...output.matchAll(/^(\w+)\n040000 tree (\w+)/gm)].map(([, id = '', tree = '']) => ({ id, tree }));
}

function commandOf({ rawPath, to }: Edit): string {
  const path = quotedPath(rawPath);
  if (!to) return `D ${path}\n`;
  return 'id' in to ? `M ${to.mode} ${to.id} ${path}\n` : `M ${to.mode} inline ${path}\n${data(to.text)}`;
}

function data(text: string): string {
  return `data ${Buffer.byteLength(text)}\n${text}\n`;
}
