// An ACP agent that answers at once, so that only its client is timed.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const methods = {
  initialize: () => ({ protocolVersion: 1, agentCapabilities: { loadSession: true } }),
  'session/new': () => ({ sessionId: randomUUID() }),
  'session/prompt'({ sessionId }) {
    const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: 'OK' } };
    send({ method: 'session/update', params: { sessionId, update } });
    return { stopReason: 'end_turn' };
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) send({ id, result: methods[method]?.(params) ?? {} });
}
