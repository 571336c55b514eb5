import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { resultOf } from '../results.ts';
import { answer, buildResult, fanResult, receipt, stillRunning, waitSeconds } from '../schemas.ts';
import type { Session } from '../session.ts';

export function offerRuns(server: McpServer, session: Session): void {
  server.registerTool(
    'runs',
    {
      description:
        'With the id of an ask, fan or build that you started, wait for its result. With the id of any other run, show its receipt. With none, list the latest runs.',
      inputSchema: z.strictObject({
        id: z.string().optional(),
        limit: z.int().min(1).max(200).default(10),
        waitSeconds,
      }),
      outputSchema: z
        .looseObject({ ...answer.shape, ...fanResult.shape, ...buildResult.shape, runs: z.array(receipt) })
        .partial()
        .extend(stillRunning),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ id, limit, waitSeconds }, call) => {
      if (id === undefined) return resultOf({ runs: await session.use((atris) => atris.runs.list(limit)) });
      const work = session.find(id);
      return work ? work.wait(call, waitSeconds) : resultOf(await session.use((atris) => atris.runs.find(id)));
    },
  );
}
