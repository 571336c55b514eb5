import { isUtf8 } from 'node:buffer';
import * as z from 'zod';
import { readTextFile, writeTextFile } from './files.ts';
import { authorizedPath, defineTool, pathSchema } from './tool.ts';

export const edit = defineTool({
  name: 'edit',
  description: 'Replaces a piece of a file. The old text must occur exactly once.',
  input: z.object({
    path: pathSchema,
    old: z.string().min(1).describe('The exact text, with its indentation and without line numbers'),
    new: z.string(),
  }),
  async call(input, context) {
    const path = await authorizedPath('read', input.path, context);
    const bytes = await readTextFile(path);
    if (!isUtf8(bytes)) throw new Error('That file is not UTF-8, so an edit would damage it.');

    // The model never sees a CR, so the match ignores them. All outside the match, a BOM too, stays as it is.
    const text = bytes.toString();
    const [plain, old] = [withLf(text), withLf(input.old)];
    const at = plain.indexOf(old);
    if (at === -1) throw new Error('The old text is not in the file. Read the file, and copy the text exactly.');
    if (plain.includes(old, at + 1)) throw new Error('The old text occurs more than once. Add the lines around it.');

    const [start, end] = [offsetIn(text, at), offsetIn(text, at + old.length)];
    const replacement = withLf(input.new).replaceAll('\n', lineEndingAt(text, start));
    const after = text.slice(0, start) + replacement + text.slice(end);
    await authorizedPath('write', input.path, context, { before: text, after });
    // A person may take minutes to approve, and change the file meanwhile.
    if (!bytes.equals(await readTextFile(path))) throw new Error('The file has just changed. Read it again.');
    await writeTextFile(path, after);
    return `Edited ${input.path}:${plain.slice(0, at).split('\n').length}.`;
  },
});

function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** Where an offset into `withLf(text)` lies in `text`. */
function offsetIn(text: string, plainOffset: number): number {
  let offset = plainOffset;
  for (let cr = text.indexOf('\r\n'); cr !== -1 && cr < offset; cr = text.indexOf('\r\n', cr + 2)) offset += 1;
  return offset;
}

function lineEndingAt(text: string, offset: number): string {
  const next = text.indexOf('\n', offset);
  return text[(next === -1 ? text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
}
