import type { CliLane, Engine, EngineEvent, Machine, OutputReader, ProcessOutput, RetryCause } from '@atris/core';
import { engineEventSchema } from '@atris/core/schemas';

/** As much of each stream as a reader's `end` may count on. */
const TAIL_LENGTH = 4096;

export function cliLaneOf(engine: Engine): CliLane {
  if (!engine.cli) throw new TypeError(`Engine "${engine.id}" has no CLI lane.`);
  return engine.cli;
}

/** Unlike the runner, these let a reader's exception or invalid event through, so that it fails the test. */
export function readStdoutLine(lane: CliLane, reader: OutputReader, line: string): EngineEvent[] {
  if (lane.output === 'text') return [{ type: 'text', text: `${line}\n` }];
  const object = parseObject(line);
  return validated(object && reader.json?.(object));
}

export function readStderrLine(reader: OutputReader, line: string): EngineEvent[] {
  return validated(reader.stderr?.(line));
}

export async function readEnd(reader: OutputReader, output: ProcessOutput, machine: Machine): Promise<EngineEvent[]> {
  const [stdout, stderr] = [output.stdout.slice(-TAIL_LENGTH), output.stderr.slice(-TAIL_LENGTH)];
  return validated(await reader.end?.({ exitCode: output.exitCode, stdout, stderr }, machine));
}

/** The `text` events, joined with nothing between them. */
export function answerOf(events: readonly EngineEvent[]): string {
  return events.map((event) => (event.type === 'text' ? event.text : '')).join('');
}

export function eventsOfType<Type extends EngineEvent['type']>(
  events: readonly EngineEvent[],
  type: Type,
): Extract<EngineEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<EngineEvent, { type: Type }> => event.type === type);
}

export function retryCausesOf(events: readonly EngineEvent[]): RetryCause[] {
  return eventsOfType(events, 'retry').map(({ cause }) => cause);
}

function validated(events: readonly EngineEvent[] = []): EngineEvent[] {
  return events.map((event) => {
    const { data, error } = engineEventSchema.safeParse(event);
    if (data) return data;
    throw new TypeError(`The reader gave an invalid event: ${JSON.stringify(event)}`, { cause: error });
  });
}

function parseObject(line: string): object | undefined {
  try {
    return line.trimStart().startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
