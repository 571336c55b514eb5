import { type ChangedFile, withoutAttributes } from './change.ts';
import type { Repository } from './repository.ts';

const LARGEST_DISGUISED_BYTES = 5 * 1024 * 1024;
const MOST_DISGUISED = 200;

/** The change as a unified diff. */
export function readPatch(
  repository: Repository,
  from: string,
  to: string,
  { context = 3, paths = [] }: { context?: number; paths?: readonly string[] } = {},
): Promise<string> {
  const args = [
    'diff-tree',
    '-r',
    '--patch',
    '--find-renames',
    `--unified=${context}`,
    from,
    to,
    '--',
    ...paths.map((path) => `:(literal)${path}`),
  ];
  return withoutAttributes(repository).text(['-c', 'core.quotePath=false', ...args]);
}

/** Git takes a file with one NUL byte for binary, though it may be code that runs. This gives those in full, as added. */
export async function readDisguisedText({ git }: Repository, files: readonly ChangedFile[]): Promise<string> {
  const sections: string[] = [];
  for (const { path, after } of files.filter((file) => file.added === null && file.after).slice(0, MOST_DISGUISED)) {
    if (Number(await git.optional(['cat-file', '-s', String(after?.id)])) > LARGEST_DISGUISED_BYTES) continue;
    const text = (await git.text(['cat-file', 'blob', String(after?.id)])).replaceAll('\0', '');
    const oddities = text.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0;
    if (text && oddities < text.length / 50)
      sections.push(
        `\ndiff --git a/${path} b/${path}\n@@ whole, without its NUL bytes @@\n${text.replace(/^/gm, '+')}`,
      );
  }
  return sections.join('');
}
