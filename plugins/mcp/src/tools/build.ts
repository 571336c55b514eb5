import { AtrisError, type BuildSubject, checkAgentsWork } from '@atris/sdk';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { progressOf } from '../progress.ts';
import { resultOf } from '../results.ts';
import { buildResult, stillRunning, waitSeconds, workerChoice } from '../schemas.ts';
import type { Session } from '../session.ts';

export function offerBuild(server: McpServer, session: Session): void {
  server.registerTool(
    'build',
    {
      description:
        "Have another coding agent make a change in a worktree. atris runs the project's own check, and lands the change only if that passes. The engine starts from the last commit.",
      // Strict, so that a caller who asks for yolo, a check or a folder is refused and not quietly ignored.
      inputSchema: z.strictObject({
        prompt: z.string().optional().describe('The work, in words.'),
        tasks: z.array(z.string()).min(1).optional().describe('Ids of recorded tasks, in place of a prompt.'),
        ...workerChoice,
        land: z.enum(['merge', 'branch']).optional().describe('The default, merge, moves the current branch.'),
        waitSeconds,
      }),
      outputSchema: buildResult.partial().extend(stillRunning),
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
    ({ prompt, tasks, waitSeconds, ...choice }, call) => {
      const subject = subjectOf(prompt, tasks);
      checkAgentsWork(process.env, prompt);
      return session
        .start(async (atris, { signal, identify, report }) => {
          const result = await atris.build(subject, {
            ...choice,
            signal,
            onEvent: (event) => report(progressOf(event)),
            onTasks: (chosen) => identify(...chosen.map(({ id }) => id)),
            onTaskEvent: (id, event) => report(progressOf(event, id)),
          });
          return resultOf(result, { failed: result.tasks.some(({ delivered }) => !delivered) });
        })
        .waitAsOwner(call, waitSeconds);
    },
  );
}

function subjectOf(work: string | undefined, tasks: string[] | undefined): BuildSubject {
  if (work !== undefined && !tasks) return { work };
  if (tasks && work === undefined) return { tasks };
  throw new AtrisError('usage', 'Give either a prompt or tasks.');
}
