import * as z from 'zod';
import { excerpt, linesThatFit } from '../trim.ts';
import { linesOf, readTextFile } from './files.ts';
import { authorizedPath, defineTool, pathSchema, positionSchema } from './tool.ts';

const MOST_LINES = 2000;
const LINE_LIMIT = 2000;

export const read = defineTool({
  name: 'read',
  description: 'Shows a text file. Each line comes after its number and a tab.',
  input: z.object({
    path: pathSchema,
    start: positionSchema.describe('The first line'),
    end: positionSchema.describe('The last line'),
    column: positionSchema.describe('Where to begin in each line, for very long ones'),
  }),
  async call({ path, start = 1, end = Number.POSITIVE_INFINITY, column = 1 }, context) {
    const bytes = await readTextFile(await authorizedPath('read', path, context));
    const lines = linesOf(context.hide(bytes.toString()));
    if (lines.length === 0) return '[The file is empty.]';
    if (start > lines.length) throw new Error(`The file has only ${lines.length} lines.`);
    if (end < start) throw new Error('The end comes before the start.');

    const last = Math.min(end, lines.length);
    const wanted = lines.slice(start - 1, Math.min(last, start - 1 + MOST_LINES));
    const shown = linesThatFit(wanted.map((line, index) => `${start + index}\t${clip(line, column)}`));
    const next = start + shown.length;
    if (next <= last) shown.push(`[Lines ${next} to ${last} were cut. Read again with start ${next}.]`);
    return shown.join('\n');
  },
});

function clip(line: string, column: number): string {
  const next = column + LINE_LIMIT;
  const note = line.length >= next ? ` [The line was cut. Read it again with column ${next}.]` : '';
  return excerpt(line, column - 1, LINE_LIMIT) + note;
}
