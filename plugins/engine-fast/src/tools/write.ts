import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { HIDDEN_KEY } from '../key.ts';
import { readTextFile, writeTextFile } from './files.ts';
import { authorizedPath, defineTool, pathSchema, type ToolContext } from './tool.ts';

export const write = defineTool({
  name: 'write',
  description: 'Creates a file and its folders, or replaces all of a file. To change a part, use edit.',
  input: z.object({ path: pathSchema, content: z.string() }),
  async call({ path, content }, context) {
    const look = (): Promise<Buffer | null | undefined> => bytesAt(resolve(context.cwd, path), context);
    const bytes = await look();
    const after = bytes ? inPlaceOf(bytes, content, context) : content;
    const change = bytes === undefined ? undefined : { before: bytes?.toString() ?? null, after };
    const file = await authorizedPath('write', path, context, change);
    // A person may take minutes to approve, and change the file meanwhile.
    if ((await look())?.toString() !== bytes?.toString()) throw new Error('The file has just changed. Read it again.');
    await writeTextFile(file, after);
    return `Wrote ${path}.`;
  },
});

/** `null` where there is no file, and `undefined` where the one that is there cannot be shown. */
async function bytesAt(path: string, { host }: ToolContext): Promise<Buffer | null | undefined> {
  if (!existsSync(path)) return null;
  return (await host.authorize({ kind: 'read', path })) ? readTextFile(path).catch(() => undefined) : undefined;
}

/** The model has seen no BOM, no CR, no key and no byte that is not UTF-8, so its copy of the file lacks them. */
function inPlaceOf(bytes: Buffer, content: string, { hide }: ToolContext): string {
  const old = bytes.toString();
  if (content.includes('\uFFFD') && !isUtf8(bytes))
    throw new Error('That file is not UTF-8, so writing it back would damage it.');
  if (content.includes(HIDDEN_KEY) && !old.includes(HIDDEN_KEY) && hide(old) !== old)
    throw new Error('That would replace the key in the file with its placeholder. Use edit.');
  const text = old.includes('\r\n') && !/(?<!\r)\n/.test(old) ? content.replace(/\r?\n/g, '\r\n') : content;
  return old.startsWith('\uFEFF') ? text.replace(/^\uFEFF?/, '\uFEFF') : text;
}
