import { Console } from 'node:console';
import { PROMPT_LIMIT_BYTES } from '@atris/sdk';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer } from './server.ts';
import { Session } from './session.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
// JSON spells a byte in up to six, and a prompt over the limit should get a refusal and not a closed connection.
const LONGEST_MESSAGE_BYTES = 8 * PROMPT_LIMIT_BYTES;

/** Resolves once the client has gone, and all work has stopped and been saved. */
export async function serveOverStdio({ hostDir, version }: { hostDir: string; version: string }): Promise<void> {
  // Adapters run in this process, and one that logs would break the protocol.
  globalThis.console = new Console(process.stderr);
  if (process.stdin.isTTY) console.error('This is a server for an MCP client to start. Ctrl-C ends it.');

  const session = new Session(hostDir);
  const server = createServer(session, version);
  const gone = new Promise<void>((resolve) => {
    server.server.onclose = resolve;
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.on('error', () => resolve());
    // These stay, so that an impatient client's signal does not cut the saving short.
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
  await server.connect(
    new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LONGEST_MESSAGE_BYTES }),
  );
  await gone;
  await server.close();
  await session.close();
}
