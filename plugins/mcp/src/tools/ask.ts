import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { progressOf } from '../progress.ts';
import { resultOf } from '../results.ts';
import { answer, stillRunning, waitSeconds, workerChoice } from '../schemas.ts';
import type { Session } from '../session.ts';

export function offerAsk(server: McpServer, session: Session): void {
  server.registerTool(
    'ask',
    {
      description: 'Ask another coding agent a question. It can read this project and change nothing.',
      inputSchema: z.strictObject({ prompt: z.string(), ...workerChoice, waitSeconds }),
      outputSchema: answer.partial().extend(stillRunning),
      annotations: { readOnlyHint: true },
    },
    ({ prompt, waitSeconds, ...choice }, call) =>
      session
        .start(async (atris, { signal, identify, report }) => {
          const result = await atris.ask(prompt, {
            ...choice,
            signal,
            onEvent(event) {
              if (event.type === 'run-start') identify(event.receipt.id);
              report(progressOf(event));
            },
          });
          return resultOf(result, { failed: result.status !== 'ok' });
        })
        .waitAsOwner(call, waitSeconds),
  );
}
