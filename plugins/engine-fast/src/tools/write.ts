import * as z from 'zod';
import { writeTextFile } from './files.ts';
import { authorizedPath, defineTool, pathSchema } from './tool.ts';

export const write = defineTool({
  name: 'write',
  description: 'Creates a file and its folders, or replaces all of a file. To change a part, use edit.',
  input: z.object({ path: pathSchema, content: z.string() }),
  async call({ path, content }, context) {
    await writeTextFile(await authorizedPath('write', path, context), content);
    return `Wrote ${path}.`;
  },
});
