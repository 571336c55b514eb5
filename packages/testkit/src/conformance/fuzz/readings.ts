import type { AcpError, EngineEvent, Machine } from '@atris/core';
import { engineEventSchema } from '@atris/core/schemas';
import { checkEvents, OutputDecoder, Supervision, Turn, TurnReader } from '@atris/runner/reading';
import { cliLaneOf } from '../../read-output.ts';
import { writeFiles } from '../../sandbox.ts';
import type { Sample, Subject } from '../types.ts';
import { chunksOf, parse } from './damage.ts';

const LIMITS = { totalMs: 30_000, stallMs: 30_000 };

interface AcpMessage {
  method?: unknown;
  params?: unknown;
  result?: unknown;
  error?: Partial<AcpError>;
}

/** What the runner makes of the sample when it arrives in pieces of these sizes. */
export async function readCli(
  { engine, sandbox, request }: Subject,
  { stdout = '', stderr = '', exitCode = 0, files = {}, probe, ...sample }: Sample,
  sizes: readonly number[] = [],
): Promise<Turn> {
  const lane = cliLaneOf(engine);
  const { env, root: scratchDir } = sandbox;
  writeFiles(scratchDir, files);
  const reader = lane.createReader({ ...request, ...sample.request }, { env, scratchDir });
  const turn = new Turn();
  const event = (each: EngineEvent): void => void turn.apply(engineEventSchema.parse(each), 0);
  const decoder = new OutputDecoder(lane.output, reader, { event, other() {} });
  for (const chunk of chunksOf(stdout, sizes)) decoder.push('stdout', chunk);
  for (const chunk of chunksOf(stderr, sizes)) decoder.push('stderr', chunk);
  const output = decoder.end(exitCode);
  const machine: Machine = { env, run: async () => ({ exitCode: probe ? 0 : 1, stdout: probe ?? '', stderr: '' }) };
  try {
    checkEvents((await reader.end?.(output, machine)) ?? []).forEach(event);
  } catch {
    event({ type: 'failed', status: 'failed', message: 'The adapter could not read the result.' });
  }
  if (lane.output === 'text' && exitCode === 0) event({ type: 'finished' });
  return turn;
}

/** What the runner makes of these lines from an agent that has been prompted. The first answer ends the turn. */
export async function readAcp({ engine, sandbox, request }: Subject, lines: readonly string[]): Promise<Turn> {
  const options = { engine, request, binary: null, env: sandbox.env, scratchDir: sandbox.root, limits: LIMITS };
  const supervision = new Supervision({ limits: LIMITS, onEvent() {} });
  const received: EngineEvent[] = [];
  const receive = supervision.receive.bind(supervision);
  supervision.receive = (event) => {
    received.push(event);
    receive(event);
  };
  const reader = new TurnReader({ ...options, onEvent() {} }, engine.acp?.createReader?.(request) ?? {}, supervision);
  reader.hasPrompted = true;
  try {
    for (const line of lines) {
      const { method, params, result, error } = (parse(line) ?? {}) as AcpMessage;
      // A request that cannot be read gets an error for an answer. Files are left alone, since their paths are junk.
      if (method === 'session/request_permission')
        await Promise.resolve(reader.handle(method, params as never)).catch(() => {});
      else if (typeof method === 'string') {
        if (!method.startsWith('fs/')) reader.handle(method, params as never);
      } else if (error) {
        const asRelayed = {
          code: typeof error.code === 'number' ? error.code : 0,
          message: JSON.stringify(error.message) ?? '',
          data: error.data,
        };
        for (const event of reader.eventsOfError(asRelayed)) supervision.receive(event);
        break;
      } else if (result !== undefined) {
        reader.answered(result as never);
        break;
      }
    }
  } finally {
    supervision.dispose();
  }
  checkEvents(received);
  return supervision.turn;
}
