import { relative } from 'node:path';
import * as z from 'zod';
import { linesThatFit } from '../trim.ts';
import { authorizedPath, defineTool, pathSchema, positionSchema } from './tool.ts';
import { walk } from './walk.ts';

const MOST_ENTRIES = 500;

export const list = defineTool({
  name: 'list',
  description: 'Lists what is in a folder, without what is ignored. Folders end in a slash.',
  input: z.object({
    path: pathSchema.optional(),
    depth: positionSchema.describe('How many levels to show; 2 unless given'),
    start: positionSchema.describe('The first entry, to go on with a list that was cut'),
  }),
  async call({ path = '.', depth = 2, start = 1 }, context) {
    const entries: string[] = [];
    for await (const entry of walk(await authorizedPath('read', path, context), depth, context)) {
      entries.push(relative(context.cwd, entry.path) + (entry.isFolder ? '/' : ''));
      if (entries.length >= start + MOST_ENTRIES) break;
    }
    const shown = linesThatFit(entries.slice(start - 1, start - 1 + MOST_ENTRIES));
    const next = start + shown.length;
    if (next <= entries.length) shown.push(`[The rest was cut. List a smaller folder, or again with start ${next}.]`);
    return shown.join('\n') || '[Nothing is there.]';
  },
});
