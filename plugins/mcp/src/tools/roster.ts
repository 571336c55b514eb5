import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { resultOf } from '../results.ts';
import type { Session } from '../session.ts';

const worker = z.looseObject({ engine: z.string(), model: z.string().nullable(), state: z.string() });

export function offerRoster(server: McpServer, session: Session): void {
  server.registerTool(
    'roster',
    {
      description: 'Show which engines do each job, best first, and whether each is ready.',
      inputSchema: z.strictObject({}),
      outputSchema: z.looseObject({
        jobs: z.array(z.looseObject({ name: z.string(), kind: z.string(), workers: z.array(worker) })),
        warnings: z.array(z.looseObject({ message: z.string() })),
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async () => resultOf(await session.use((atris) => atris.rosters.report())),
  );
}
