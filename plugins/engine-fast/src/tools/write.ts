import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FileEdit } from '@atris/core';
import * as z from 'zod';
import { readTextFile, writeTextFile } from './files.ts';
import { authorizedPath, defineTool, pathSchema, type ToolContext } from './tool.ts';

export const write = defineTool({
  name: 'write',
  description: 'Creates a file and its folders, or replaces all of a file. To change a part, use edit.',
  input: z.object({ path: pathSchema, content: z.string() }),
  async call({ path, content }, context) {
    const change = await changeOf(resolve(context.cwd, path), content, context);
    await writeTextFile(await authorizedPath('write', path, context, change), content);
    return `Wrote ${path}.`;
  },
});

/** Unknown where the file that is there cannot be shown. */
async function changeOf(
  path: string,
  after: string,
  { host }: ToolContext,
): Promise<Omit<FileEdit, 'path'> | undefined> {
  if (!existsSync(path)) return { before: null, after };
  const bytes = (await host.authorize({ kind: 'read', path })) && (await readTextFile(path).catch(() => undefined));
  return bytes ? { before: bytes.toString(), after } : undefined;
}
