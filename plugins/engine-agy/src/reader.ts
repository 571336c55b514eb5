import {
  type EngineEvent,
  type EngineRequest,
  type Machine,
  messageOf,
  type OutputReader,
  type ProcessOutput,
} from '@atris/core';
import { failureInLine, failureOf } from './failures.ts';
import type { Line, Result } from './lines.ts';
import { createStepLog } from './steps.ts';
import { readVersion } from './version.ts';

const WRONG_USAGE = 2;

export function createReader({ resume }: EngineRequest): OutputReader {
  const steps = createStepLog();
  let sessionId: string | undefined;
  let result: Result | undefined;
  // The two streams arrive in any order, so what stderr said is weighed at the end.
  let stderrFailure: EngineEvent | undefined;
  let stderrDenial: string | undefined;

  function read(line: Line): EngineEvent[] {
    switch (line.event) {
      case 'init': {
        sessionId = line.conversation_id;
        const session: EngineEvent = { type: 'session', id: sessionId };
        return line.init?.model ? [session, { type: 'model', id: line.init.model }] : [session];
      }
      case 'step_update':
        return steps.read(line.step_update);
      case 'result':
        result = line.result;
        return [...unstreamedAnswer(result), ...(resume ? [] : usageOf(result)), conclude(result)];
      default:
        return [];
    }
  }

  function unstreamedAnswer({ response }: Result): EngineEvent[] {
    return response && steps.last !== 'text' ? [{ type: 'text', text: response }] : [];
  }

  function conclude({ status, error, finished_reason: reason, conversation_id: id }: Result): EngineEvent {
    if (status !== 'SUCCESS' || reason) return failureOf(error || `agy stopped early: ${reason ?? status}.`);
    if (!resume || (id ?? sessionId) === resume) return { type: 'finished' };
    return { type: 'failed', status: 'failed', message: `agy did not continue conversation ${resume}.` };
  }

  /** A denied tool ends the turn with exit 0, SUCCESS and no response. Older versions say why on stderr only. */
  function readDenials({ denied_actions: listed, response, status }: Result): EngineEvent[] {
    const tools = listed?.map(({ action }) => action) ?? (stderrDenial ? [stderrDenial] : []);
    const events = tools.map(
      (tool): EngineEvent => ({ type: 'denied', tool, command: tool === 'command' ? steps.lastCommand : undefined }),
    );
    if (tools.length === 0 || response?.trim() || status !== 'SUCCESS') return events;
    return [
      ...events,
      { type: 'failed', status: 'denied', message: `agy stopped when it was denied: ${tools.join(', ')}.` },
    ];
  }

  async function end({ exitCode }: ProcessOutput, machine: Machine): Promise<EngineEvent[]> {
    try {
      if (exitCode === WRONG_USAGE) await readVersion(machine);
    } catch (tooOld) {
      return [{ type: 'failed', status: 'unavailable', message: messageOf(tooOld) }];
    }
    return [...(result ? readDenials(result) : []), ...(stderrFailure ? [stderrFailure] : [])];
  }

  return {
    json: (line) => read(line as Line),
    stderr(line) {
      if (line.includes('auto-denied')) stderrDenial = /"(\w+)" permission/.exec(line)?.[1] ?? 'tool';
      const announced = failureInLine(line);
      stderrFailure = announced ?? stderrFailure;
      return announced ? [announced] : [];
    },
    end,
  };
}

function usageOf({ usage }: Result): EngineEvent[] {
  if (!usage) return [];
  const { input_tokens: fresh, output_tokens: outputTokens, cache_read_tokens: cached = null } = usage;
  return [
    {
      type: 'usage',
      usage: { inputTokens: fresh + (cached ?? 0), cachedInputTokens: cached, outputTokens, costUsd: null },
    },
  ];
}
