import { type Atris, AtrisError, checkAgentsWork } from '@atris/sdk';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { resultOf } from '../results.ts';
import { task } from '../schemas.ts';
import type { Session } from '../session.ts';

const request = z.strictObject({
  action: z.enum(['list', 'show', 'add', 'cancel']).default('list'),
  id: z.string().optional().describe('For show and cancel.'),
  title: z.string().optional().describe('For add: the work, in words.'),
  after: z.array(z.string()).optional().describe('For add: the tasks that must land first.'),
  all: z.boolean().optional().describe('For list: also those that are done.'),
});

export function offerTasks(server: McpServer, session: Session): void {
  server.registerTool(
    'tasks',
    {
      description:
        "List, show or add this project's tasks, or cancel a task, an ask or a fan that you started. Only a person accepts or approves one.",
      inputSchema: request,
      outputSchema: task.extend({ tasks: z.array(task) }).partial(),
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    async (input) => resultOf(await session.use((atris) => act(atris, session, input))),
  );
}

async function act(atris: Atris, session: Session, input: z.infer<typeof request>): Promise<object> {
  const required = (name: 'id' | 'title'): string => {
    const value = input[name];
    if (value === undefined) throw new AtrisError('usage', `The action ${input.action} needs "${name}".`);
    return value;
  };
  switch (input.action) {
    case 'list':
      return { tasks: await atris.tasks.list({ all: input.all }) };
    case 'show':
      return atris.tasks.show(required('id'));
    case 'add':
      checkAgentsWork(process.env, required('title'));
      return atris.tasks.add({ title: required('title'), after: input.after });
    case 'cancel': {
      const id = required('id');
      const work = session.find(id);
      if (work?.hasEnded !== false)
        throw new AtrisError('usage', `You are not running ${id}, so it is not yours to cancel.`);
      if (!(await atris.looksLikeTaskId(id))) {
        work.cancel();
        return { id };
      }
      await atris.fleet.cancel(id);
      return atris.tasks.show(id);
    }
  }
}
