import { stat } from 'node:fs/promises';
import { relative } from 'node:path';
import * as z from 'zod';
import { excerpt, linesThatFit } from '../trim.ts';
import { linesOf, MEGABYTE, readTextFile } from './files.ts';
import { createMatcher } from './matcher.ts';
import { authorizedPath, defineTool, pathSchema, type ToolContext } from './tool.ts';
import { walk } from './walk.ts';

const MOST_MATCHES = 100;
const LINE_LIMIT = 240;
const TIME_LIMIT_MS = 20_000;

export const search = defineTool({
  name: 'search',
  description:
    'Finds the lines that match, as path:line: text. In a folder it skips ignored and binary files, and those over 1 MB.',
  input: z.object({
    pattern: z.string().min(1).describe('A JavaScript regular expression'),
    path: pathSchema.optional(),
    ignoreCase: z.boolean().optional(),
  }),
  async call({ pattern, path = '.', ignoreCase }, context) {
    const start = await authorizedPath('read', path, context);
    const findMatches = createMatcher(new RegExp(pattern, ignoreCase ? 'i' : ''));
    const deadline = performance.now() + TIME_LIMIT_MS;
    const found: string[] = [];
    for await (const [file, bytes] of textFilesAt(start, context)) {
      const name = relative(context.cwd, file);
      if (performance.now() > deadline) return report(found, `Time ran out before ${name}.`);
      const lines = linesOf(context.hide(bytes.toString()));
      for (const { line, column } of findMatches(lines)) {
        if (found.length === MOST_MATCHES) return report(found, 'More matches were cut.');
        found.push(`${name}:${line}: ${around(lines[line - 1] ?? '', column)}`);
      }
    }
    return report(found);
  },
});

async function* textFilesAt(start: string, context: ToolContext): AsyncGenerator<[string, Buffer]> {
  if (!(await stat(start)).isDirectory()) return yield [start, await readTextFile(start)];
  for await (const { path, isFolder } of walk(start, Number.POSITIVE_INFINITY, context)) {
    if (isFolder || (context.guardsReads && !(await context.host.authorize({ kind: 'read', path })))) continue;
    const bytes = await readTextFile(path, MEGABYTE).catch(() => undefined);
    if (bytes) yield [path, bytes];
  }
}

function around(line: string, column: number): string {
  if (line.length <= LINE_LIMIT) return line;
  const start = Math.max(0, column - LINE_LIMIT / 2);
  return `${excerpt(line, start, LINE_LIMIT)} [Cut from a long line, at column ${start + 1}.]`;
}

function report(found: readonly string[], stoppedBecause?: string): string {
  const shown = linesThatFit(found);
  const reason = shown.length < found.length ? 'More matches were cut.' : stoppedBecause;
  if (reason) shown.push(`[${reason} Narrow the pattern or the path to see the rest.]`);
  return shown.join('\n') || '[No line matches.]';
}
