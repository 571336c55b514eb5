import { once } from 'node:events';
import { type EngineHost, failure, type InProcessLane, messageOf } from '@atris/core';
import { type Captured, capture } from '@atris/process';
import { Gate } from './gate.ts';
import { checkEvents } from './output-decoder.ts';
import type { Supervision } from './supervision.ts';
import type { RunOptions } from './types.ts';

const COMMAND_TIMEOUT_MS = 30 * 60_000;

/** Runs an engine that lives in this process. How it went is left in `supervision`. */
export async function runInProcessLane(
  lane: InProcessLane,
  options: RunOptions,
  supervision: Supervision,
): Promise<void> {
  const { request, env, config = {} } = options;
  const missing = lane.missing(config, env);
  if (missing) return supervision.receive({ type: 'failed', status: 'unavailable', message: missing });

  const ended = new AbortController();
  const signal = AbortSignal.any([supervision.signal, ended.signal]);
  const commands: Promise<Captured>[] = [];
  const gate = new Gate(options, supervision);
  const denialOf: EngineHost['denialOf'] = (action, edit) =>
    gate.denialOf({ actions: [action], edits: () => edit && [edit] });
  const host: EngineHost = {
    env,
    config,
    signal,
    tools: options.toolsFor?.({ cwd: request.cwd, signal }) ?? [],
    denialOf,
    authorize: async (action, edit) => !(await denialOf(action, edit)),
    exec(command) {
      const running = capture({
        file: '/bin/sh',
        args: ['-c', command],
        cwd: request.cwd,
        env,
        signal,
        timeoutMs: COMMAND_TIMEOUT_MS,
      });
      commands.push(running);
      return running;
    },
  };

  const relay = async (): Promise<void> => {
    for await (const event of guarded(() =>
      lane.run(options.approver ? { ...request, askFirst: true } : request, host),
    )) {
      if (signal.aborted) return;
      supervision.receive(event);
      await supervision.slowListener;
    }
  };
  try {
    // An engine that ignores the signal cannot be killed, so it is left behind.
    if (!signal.aborted) await Promise.race([relay(), once(signal, 'abort')]);
  } finally {
    ended.abort();
    await Promise.allSettled(commands);
  }
}

/** An engine's exception is its failure. */
async function* guarded(run: () => ReturnType<InProcessLane['run']>): ReturnType<InProcessLane['run']> {
  try {
    for await (const event of run()) yield* checkEvents([event]);
  } catch (error) {
    yield failure(messageOf(error));
  }
}
