import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { resultOf } from '../results.ts';
import type { Session } from '../session.ts';

export function offerGround(server: McpServer, session: Session): void {
  server.registerTool(
    'ground',
    {
      description: 'List the files and symbols that a task is most likely about, best first. It uses no model.',
      inputSchema: z.strictObject({
        query: z.string().describe('Words, names or a traceback.'),
        limit: z.int().min(1).optional(),
      }),
      outputSchema: z.looseObject({
        files: z.array(z.looseObject({ path: z.string(), symbols: z.array(z.string()) })),
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ query, limit }, { signal }) =>
      resultOf(await session.use((atris) => atris.ground(query, { limit, signal }))),
  );
}
