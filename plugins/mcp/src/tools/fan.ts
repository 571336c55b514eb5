import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { progressOf } from '../progress.ts';
import { resultOf } from '../results.ts';
import { fanResult, stillRunning, waitSeconds } from '../schemas.ts';
import type { Session } from '../session.ts';

export function offerFan(server: McpServer, session: Session): void {
  server.registerTool(
    'fan',
    {
      description: 'Give one question to several coding agents at once, read-only, for independent opinions.',
      inputSchema: z.strictObject({
        prompt: z.string(),
        engines: z.array(z.string()).optional(),
        job: z.string().optional().describe('Use every ready worker of this job, in place of engines.'),
        workers: z.int().min(1).optional().describe('That many of the one engine.'),
        dryRun: z.boolean().optional().describe('Show what would run, and spend nothing.'),
        waitSeconds,
      }),
      outputSchema: fanResult.partial().extend(stillRunning),
      annotations: { readOnlyHint: true },
    },
    ({ prompt, engines, waitSeconds, ...choice }, call) =>
      session
        .start(async (atris, { signal, identify, report }) => {
          const result = await atris.fans.fan(prompt, {
            ...choice,
            providers: engines,
            signal,
            onEvent: (event) => report(progressOf(event)),
            onSlots: (_names, id) => identify(id),
            onSlotEvent: (slot, event) => report(progressOf(event, slot)),
          });
          return resultOf(result, { failed: result.status === 'failed' });
        })
        .waitAsOwner(call, waitSeconds),
  );
}
