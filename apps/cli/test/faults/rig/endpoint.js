// The stub's counterpart for the in-process engine: a chat endpoint on loopback that follows the same orders.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENDLESS_PAUSE_MS, ENDLESS_TEXT, keepTime, LIMIT_NOTICE, ordersIn } from './orders.js';

export async function startEndpoint(notesFolder) {
  const server = createServer((request, response) => {
    json(request)
      .then((call) => reply(call, response, notesFolder))
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}

async function reply({ model, messages }, response, notesFolder) {
  const textOf = ({ content }) => (typeof content === 'string' ? content : content.map(({ text }) => text).join(''));
  const prompts = messages.filter(({ role }) => role === 'user').map(textOf);
  const { notes, steps } = ordersIn(prompts.join('\n'), notesFolder);
  const write = (data) => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    return new Promise((resolve) => response.write(data, resolve));
  };
  const send = (delta, finish_reason = null) =>
    write(`data: ${JSON.stringify({ id: 'reply', model, choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
  const finish = (delta, reason) => send(delta, reason).then(() => response.end('data: [DONE]\n\n'));
  const isWanted = () => !response.destroyed;

  // Each tool call ends a reply, so the results so far tell where to go on.
  let answered = messages.filter(({ role }) => role === 'tool').length;
  for (const [index, step] of steps.entries()) {
    const call = toolCallOf(step, notes);
    if (answered > 0) {
      if (call) answered -= 1;
      continue;
    }
    if (call) return finish({ tool_calls: [{ index: 0, id: `call-${index}`, function: call }] }, 'tool_calls');
    await keepTime(step, notes, isWanted);
    if (step.say) await send({ content: step.say });
    if (step.garbage) await write(Buffer.from(step.garbage, 'latin1'));
  }
  const end = steps.at(-1)?.end;
  if (end === 'crash') response.destroy();
  if (end === 'cut') await write(': nothing more\n\n').then(() => response.end());
  if (end === 'limit') response.writeHead(429).end(JSON.stringify({ error: { message: LIMIT_NOTICE } }));
  if (end === 'linger') await send({}, 'stop');
  while (end === 'endless' && isWanted()) {
    void send({ content: ENDLESS_TEXT });
    await sleep(ENDLESS_PAUSE_MS);
  }
  if (!end) await finish({}, 'stop');
}

function toolCallOf({ write, content, shell }, notes) {
  if (write) return { name: 'write', arguments: JSON.stringify({ path: write, content }) };
  return shell && { name: 'run', arguments: JSON.stringify({ command: `NOTES='${notes}'\n${shell}` }) };
}
