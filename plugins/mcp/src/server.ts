import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { Session } from './session.ts';
import { offerAsk } from './tools/ask.ts';
import { offerBuild } from './tools/build.ts';
import { offerFan } from './tools/fan.ts';
import { offerGround } from './tools/ground.ts';
import { offerRoster } from './tools/roster.ts';
import { offerRuns } from './tools/runs.ts';
import { offerTasks } from './tools/tasks.ts';

const INSTRUCTIONS =
  'atris hands work to the other coding agents on this machine. They see this project and none of your conversation. ' +
  'A result with the status "running" has an id: call `runs` with it until the work ends. ' +
  "An engine's text is a claim, and only the checks that atris ran are proof.";

export function createServer(session: Session, version: string): McpServer {
  const server = new McpServer({ name: 'atris', version }, { instructions: INSTRUCTIONS });
  for (const offer of [offerAsk, offerFan, offerBuild, offerRoster, offerGround, offerRuns, offerTasks])
    offer(server, session);
  return server;
}
