import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CliLane,
  causeOfError,
  type EngineEvent,
  type Invocation,
  type Machine,
  messageOf,
  type OutputReader,
  type ProcessOutput,
  statusOfCause,
} from '@atris/core';
import { type Ending, supervise } from '@atris/process';
import { describeExit, lastLines } from './exit-report.ts';
import { createMachine } from './machine.ts';
import { checkEvents, OutputDecoder } from './output-decoder.ts';
import { changedLately } from './recent-change.ts';
import type { Supervision } from './supervision.ts';
import type { RunOptions } from './types.ts';

const LONGEST_ERROR = 200;
// A project's failing tests speak of 401s and refused connections too, and those are no outage of the engine's.
const TEST_OUTPUT = /(?<![\w/-])tests?(?![\w/-])|\bassert|\bexpected\b/i;

/** Runs the engine's program once. How it went is left in `supervision`. */
export async function runCliLane(cli: CliLane, options: RunOptions, supervision: Supervision): Promise<void> {
  const { engine, binary: file, request, scratchDir } = options;
  const unavailable = (message: string): void =>
    supervision.receive({ type: 'failed', status: 'unavailable', message });
  if (!file) return unavailable(`${cli.binary} is not installed.`);

  const context = { env: options.env, scratchDir };
  let invocation: Invocation;
  try {
    invocation = cli.invoke(request, context);
  } catch (refusal) {
    supervision.verdict = { status: 'unavailable', message: messageOf(refusal), declined: true };
    return;
  }
  const { args, stdin, files = {}, env: addedEnv, progressPaths = [] } = invocation;
  for (const [name, content] of Object.entries(files)) writeFileSync(join(scratchDir, name), content, { mode: 0o600 });
  const env = { ...options.env, ...addedEnv };

  const reader = cli.createReader(request, context);
  const decoder = new OutputDecoder(cli.output, reader, {
    event: (event) => supervision.receive(event),
    other: (stream, text) => supervision.emit({ type: 'output', stream, text }),
  });
  const child = supervise({ file, args, stdin, env, cwd: request.cwd, signal: supervision.signal }, (stream, text) => {
    // A plain program has only its output to show progress by. An engine with events may log while it is stuck.
    if (cli.output === 'text') supervision.madeProgress();
    decoder.push(stream, text);
    return supervision.slowListener;
  });
  supervision.isBusy = (withinMs) =>
    Boolean(engine.abilities.reportsToolsLate && child.hasDetachedChild()) || changedLately(progressPaths, withinMs);

  const ending = await child.ended;
  if (ending.startError) return unavailable(`${file} could not start: ${ending.startError}`);
  const output = decoder.end(ending.exitCode);
  if (supervision.verdict) return;
  supervision.dispose();

  const machine = createMachine(file, env, scratchDir, options.signal);
  for (const event of await closingEvents(reader, output, machine)) supervision.receive(event);

  const { conclusion } = supervision.turn;
  const crashed = !ending.stopped && ending.exitCode !== 0;
  if (typeof conclusion === 'object') return;
  if (crashed || (!conclusion && cli.output === 'json-lines')) supervision.receive(exitFailure(cli, ending, output));
  else if (!conclusion) supervision.receive({ type: 'finished' });
}

async function closingEvents(reader: OutputReader, output: ProcessOutput, machine: Machine): Promise<EngineEvent[]> {
  try {
    return checkEvents((await reader.end?.(output, machine)) ?? []);
  } catch (error) {
    return [
      { type: 'failed', status: 'failed', message: `The adapter could not read the result: ${messageOf(error)}` },
    ];
  }
}

function exitFailure(cli: CliLane, ending: Ending, { stdout, stderr }: ProcessOutput): EngineEvent {
  // Some plain programs report errors on stdout. A longer text there is an answer, whatever it discusses.
  const said = stderr.trim() || (cli.output === 'text' && stdout.length <= LONGEST_ERROR ? stdout.trim() : '');
  const lastWords = lastLines(said);
  const cause = cli.output === 'text' && TEST_OUTPUT.test(lastWords) ? undefined : causeOfError(lastWords);
  return {
    type: 'failed',
    status: statusOfCause(cause),
    message: `${describeExit(cli.binary, ending)}${lastWords ? `: ${lastWords}` : '.'}`,
  };
}
