import type { AcpReader, EngineEvent, EngineRequest } from '@atris/core';
import { actionsOf } from './acp-actions.ts';
import { MESSAGE, STEP } from './acp-plugin.ts';
import {
  errorIn,
  failureOf,
  retriesIn,
  type StepPart,
  stoppedEarly,
  type ToolPart,
  toolEvents,
  usageOf,
  type VendorError,
} from './reader.ts';

interface Update {
  sessionUpdate: string;
  toolCallId?: string;
  status?: string;
  title?: string;
  kind?: string;
  rawInput?: ToolPart['state']['input'];
  rawOutput?: Pick<ToolPart['state'], 'error' | 'metadata'>;
}

export function createAcpReader({ access }: EngineRequest): AcpReader {
  const calls = new Map<string, ToolPart>();
  const steps: StepPart[] = [];
  let model: string | undefined;
  let error: VendorError | undefined;
  let loggedError: string | undefined;

  /** The runner knows when a call starts and ends. What it was and how it went are read as on the CLI lane. */
  function followTool(callID: string, update: Update, standard: EngineEvent[]): EngineEvent[] {
    const { status = 'pending', title = 'tool', kind, rawInput, rawOutput } = update;
    const known = calls.get(callID);
    // The first title is the tool's name, unless it is a shell command.
    const tool = known?.tool ?? (kind === 'execute' ? 'bash' : title);
    const call = { callID, tool, state: { status, input: rawInput ?? known?.state.input, ...rawOutput } };
    calls.set(callID, call);
    const events = toolEvents(call);
    return standard.flatMap((event) => {
      if (event.type === 'tool-start') return events.slice(0, 1);
      if (event.type !== 'tool-end') return [event];
      calls.delete(callID);
      return events.slice(1);
    });
  }

  function onMessage(message: { model: string; error?: VendorError }): EngineEvent[] {
    error = message.error;
    if (message.model === model) return [];
    model = message.model;
    return [{ type: 'model', id: model }];
  }

  return {
    update(object, standard) {
      const update = object as Update;
      return update.toolCallId ? followTool(update.toolCallId, update, standard) : standard;
    },

    extension(method, params) {
      if (method === MESSAGE) return onMessage(params as Parameters<typeof onMessage>[0]);
      if (method !== STEP) return [];
      steps.push((params as { step: StepPart }).step);
      return usageOf(steps);
    },

    stderr(line) {
      loggedError = errorIn(line) ?? loggedError;
      return retriesIn(line);
    },

    result(_, standard) {
      // It answers `end_turn` even when the reply was cut off, which only the last step tells.
      const reason = steps.at(-1)?.reason ?? 'stop';
      const wasCut = reason !== 'stop' && reason !== 'tool-calls';
      // The answer's usage is that of the last step alone.
      const events = standard.filter(({ type }) => type !== 'usage');
      return events.map((event) => (wasCut && event.type === 'finished' ? stoppedEarly(reason) : event));
    },
    // The protocol's error has no HTTP status, and for some faults no reason.
    error: () => (error || loggedError ? [failureOf(error ?? { name: 'UnknownError' }, loggedError)] : undefined),
    // As with `--auto`.
    actionsOf: (call) => (access.mode === 'unrestricted' ? [] : actionsOf(call)),
  };
}
