import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import type { AcpInvocation, AcpLane, Engine, Environment } from '@atris/core';
import { findProgram, supervise, Tail } from '@atris/process';
import { describeExit, lastLines } from '../exit-report.ts';
import { locateBinary, overrideVariable } from '../machine.ts';

const PROBE_TIMEOUT_MS = 20_000;
const WORD = /"([^"]*)"|'([^']*)'|(\S+)/g;

export interface AgentProgram {
  file: string;
  /** Those that the user wrote after it. */
  args?: string[];
}

/** The engine's ACP agent, or why there is none. `META_<ID>_ACP` names another command. */
export function locateAgent(engine: Engine, env: Environment): AgentProgram | string {
  const { id, acp, cli } = engine;
  if (!acp) return `${id} has no ACP agent`;
  const written = env[`${overrideVariable(id)}_ACP`]?.trim() ?? '';
  // A path with spaces in it needs no quotes, if it stands alone.
  const [name, ...args] = findProgram(written || '/', env)
    ? [written]
    : [...written.matchAll(WORD)].map(([, double, single, bare]) => double ?? single ?? bare ?? '');
  const file = !name && acp.binary === cli?.binary ? locateBinary(engine, env) : findProgram(name ?? acp.binary, env);
  if (file) return { file: resolve(file), args: args.length > 0 ? args : undefined };
  return `${name ?? acp.binary} is not installed${acp.install && !name ? ` (${acp.install})` : ''}`;
}

/** The user's own arguments come first. The adapter's carry the run's limits, so they always follow, each once. */
export function argumentsOf({ args: typed = [] }: AgentProgram, { args }: AcpInvocation): string[] {
  return [...typed.filter((arg) => !args.includes(arg)), ...args];
}

/** Why the agent does not start on this machine, such as a Node that is too old for it. Spends nothing. */
export async function probeAgent(
  lane: AcpLane,
  program: AgentProgram,
  env: Environment,
  cwd: string,
): Promise<string | undefined> {
  const { file } = program;
  const invocation = lane.invoke({ prompt: '', cwd, access: { mode: 'unrestricted' } }, { env, scratchDir: cwd });
  const args = argumentsOf(program, invocation);
  const stdin = new PassThrough();
  const params = { protocolVersion: 1, clientCapabilities: {} };
  stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'initialize', params })}\n`);
  const answered = new AbortController();
  const output = { stdout: new Tail(64 * 1024), stderr: new Tail(4096) };
  const command = { file, args, cwd, env, stdin, signal: answered.signal, timeoutMs: PROBE_TIMEOUT_MS };
  const ending = await supervise(command, (stream, text) => {
    output[stream].push(text);
    if (/"result"\s*:/.test(output.stdout.text)) answered.abort();
  }).ended;
  if (answered.signal.aborted) return undefined;
  const cause = /^\w*Error\b.*/m.exec(output.stderr.text)?.[0] ?? lastLines(output.stderr.text).split('\n').at(-1);
  return ending.stopped ? `${file} does not answer` : `${describeExit(file, ending)}${cause ? `: ${cause}` : ''}`;
}
