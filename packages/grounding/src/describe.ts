import { relative } from 'node:path';
import { type GroundContext, ground } from './ground.ts';

const BUDGET_MS = 2000;

/** A search in words for a model, which sees only what is in its work folder, by paths from there. */
export async function describeFolder(
  context: GroundContext,
  folder: string,
  query: string,
  signal: AbortSignal,
): Promise<string> {
  const within = relative(context.root, folder);
  const { files, index } = await ground(context, query, { within, budgetMs: BUDGET_MS, signal });
  const lines = files.map(({ path, definitions }) => {
    const names = definitions.map(({ name, line }) => `${name} (line ${line})`).join(', ');
    return [relative(`/${within}`, `/${path}`), names].filter(Boolean).join(': ');
  });
  if (lines.length === 0) lines.push('No file matches.');
  if (index.pending > 0) lines.push(`${index.pending} files are not indexed yet. Another call searches more of them.`);
  return lines.join('\n');
}
