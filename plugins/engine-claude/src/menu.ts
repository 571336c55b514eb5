import type { Machine } from '@atris/core';

interface ControlResponse {
  response?: { response?: { models?: { value: string; resolvedModel?: string }[] } };
}

const ARGS = [
  '-p',
  '--input-format=stream-json',
  '--output-format=stream-json',
  '--verbose',
  '--setting-sources=user',
  '--strict-mcp-config',
  '--safe-mode',
  '--no-session-persistence',
];
const HANDSHAKE = { type: 'control_request', request_id: 'models', request: { subtype: 'initialize' } };

/** No command lists models, but the answer to the handshake does. With no prompt after it, no model is called. */
export async function listModels(machine: Machine): Promise<string[]> {
  const { stdout, stderr } = await machine.run(ARGS, `${JSON.stringify(HANDSHAKE)}\n`);
  const line = stdout.split('\n').find((text) => text.includes('"type":"control_response"'));
  const menu = (JSON.parse(line ?? '{}') as ControlResponse).response?.response?.models;
  if (!menu) throw new Error(`Claude Code listed no models. ${stderr}`.trim());
  return [...new Set(menu.map(({ value, resolvedModel }) => resolvedModel ?? value))];
}
