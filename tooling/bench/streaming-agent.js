// An ACP agent that answers in Markdown. While the file named by its argument exists, the answer goes on.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const CHUNKS_PER_MS = 1;
const SECTION = `## Section

The **queue** takes each task in turn, and \`land\` merges it once the check has passed on a clean checkout.

- One item, with *emphasis*
- Another, with a [link](docs/queue.md)

\`\`\`js
const delay = Math.min(100 * 2 ** attempt, 5000);
\`\`\`

`;
const CHUNKS = SECTION.match(/[\s\S]{1,8}/g);
const FEWEST_CHUNKS = 4 * CHUNKS.length;

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const methods = {
  initialize: () => ({ protocolVersion: 1, agentCapabilities: { loadSession: true } }),
  'session/new': () => ({ sessionId: randomUUID() }),
  async 'session/prompt'({ sessionId }) {
    const start = performance.now();
    for (let sent = 0; sent < FEWEST_CHUNKS || sent % CHUNKS.length > 0 || existsSync(process.argv[2]); sent += 1) {
      if (sent > FEWEST_CHUNKS + (performance.now() - start) * CHUNKS_PER_MS) await sleep(2);
      const content = { type: 'text', text: CHUNKS[sent % CHUNKS.length] };
      send({
        method: 'session/update',
        params: { sessionId, update: { sessionUpdate: 'agent_message_chunk', content } },
      });
    }
    return { stopReason: 'end_turn' };
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) send({ id, result: (await methods[method]?.(params)) ?? {} });
}
