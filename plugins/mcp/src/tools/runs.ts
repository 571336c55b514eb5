import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { recordOf } from '../recorded.ts';
import { resultOf } from '../results.ts';
import { answer, buildResult, fanResult, receipt, stillRunning, waitSeconds } from '../schemas.ts';
import type { Session } from '../session.ts';

export function offerRuns(server: McpServer, session: Session): void {
  server.registerTool(
    'runs',
    {
      description:
        'With the id of an ask, fan or build that you started, wait for its result. With any other id, as after a reconnect, show the record of that task, fan or run. With none, list the latest runs.',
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
      // This tool only reads, and a client that tires of waiting cancels the call, so that must not end the work.
      if (work) return work.wait(call, waitSeconds);
      const patience = new AbortController();
      const giveUp = (): void => patience.abort();
      const timer = setTimeout(giveUp, waitSeconds * 1000);
      call.signal.addEventListener('abort', giveUp);
      return resultOf(
        await session.use((atris) => recordOf(atris, id, patience.signal)).finally(() => clearTimeout(timer)),
      );
    },
  );
}
