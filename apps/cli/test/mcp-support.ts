import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished } from 'vitest';
import { BIN } from './support.ts';

/** The official client, on the real command. */
export async function connect({ sandbox, repo }, env = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BIN, 'mcp'],
    cwd: repo.dir,
    env: { ...sandbox.env, OUT: sandbox.root, ...env },
  });
  const client = new Client({ name: 'test', version: '0' });
  // A line on stdout that is not protocol lands here.
  const errors = [];
  client.onerror = (error) => errors.push(error.message);
  onTestFinished(() => client.close());
  await client.connect(transport);
  // From here on, the client checks each result against its tool's schema.
  const { tools } = await client.listTools();
  return {
    client,
    tools,
    errors,
    pid: transport.pid,
    async call(name, input = {}, options = {}) {
      const result = await client.callTool({ name, arguments: input }, undefined, options);
      if (!result.structuredContent) return { isError: result.isError, refusal: result.content[0].text };
      expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
      return { ...result.structuredContent, isError: result.isError };
    },
  };
}
