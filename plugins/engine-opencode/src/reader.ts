import {
  causeOfError,
  causeOfHttpStatus,
  type EngineEvent,
  type EngineRequest,
  failure,
  type OutputReader,
} from '@atris/core';
import { REFUSAL } from './guard.ts';
import { modelOfSession } from './models.ts';

export interface ToolPart {
  tool: string;
  callID: string;
  state: {
    status: string;
    input?: Partial<Record<'command' | 'filePath' | 'pattern', string>>;
    error?: string;
    metadata?: { exit?: number | null };
  };
}

export interface StepPart {
  reason: string;
  cost?: number;
  /** `input` leaves out the cache, and `output` the reasoning. */
  tokens?: { input?: number; output?: number; reasoning?: number; cache?: { read?: number; write?: number } };
}

export interface VendorError {
  name: string;
  data?: { message?: string; statusCode?: number };
}

type Line = { sessionID?: string } & (
  | { type: 'step_start' }
  | { type: 'text'; part: { text: string } }
  | { type: 'tool_use'; part: ToolPart }
  | { type: 'step_finish'; part: StepPart }
  | { type: 'error'; error: VendorError }
);

const REFUSALS = [REFUSAL, 'Model tried to call unavailable tool', 'The user has specified a rule'];

export function createReader(request: EngineRequest): OutputReader {
  const steps: StepPart[] = [];
  let sessionId: string | undefined;
  let stepUsedTools = false;
  let hasAnswered = false;
  let hasFinished = false;
  let error: VendorError | undefined;
  let loggedError: string | undefined;
  let lostAgent: EngineEvent | undefined;

  function eventsOf(line: Line): EngineEvent[] {
    switch (line.type) {
      case 'step_start':
        stepUsedTools = false;
        return [{ type: 'activity' }];
      case 'text': {
        const newMessage = hasAnswered;
        hasAnswered = true;
        return [{ type: 'text', text: line.part.text, ...(newMessage && { newMessage }) }];
      }
      case 'tool_use':
        stepUsedTools = true;
        return toolEvents(line.part);
      case 'step_finish':
        steps.push(line.part);
        // There is no end event. Some providers say "stop" after a tool call too, and opencode then goes on.
        hasFinished = line.part.reason === 'stop' && !stepUsedTools && !lostAgent;
        return [...usageOf(steps), ...(hasFinished ? [{ type: 'finished' } as const] : [])];
      case 'error':
        error = line.error;
        // opencode compacts a conversation that has grown too long, and tries again.
        return error.name === 'ContextOverflowError' ? [] : [failureOf(error, loggedError)];
      default:
        return [];
    }
  }

  function lateVerdict(exitCode: number | null): EngineEvent[] {
    if (lostAgent) return [lostAgent];
    if (hasFinished) return [];
    if (error) return [failureOf(error, loggedError)];
    const reason = steps.at(-1)?.reason;
    if (exitCode !== 0 || !reason) return [];
    return [stoppedEarly(reason)];
  }

  return {
    json(object) {
      const line = object as Line;
      if (sessionId || !line.sessionID) return eventsOf(line);
      sessionId = line.sessionID;
      return [{ type: 'session', id: sessionId }, ...eventsOf(line)];
    },

    stderr(line) {
      if (/agent ".*" .*Falling back to default agent/.test(line)) {
        lostAgent = {
          type: 'failed',
          status: 'failed',
          message: 'opencode did not load the permissions it was given.',
        };
        return [lostAgent];
      }
      loggedError = errorIn(line) ?? loggedError;
      return retriesIn(line);
    },

    async end({ exitCode }, machine) {
      // The look-up takes seconds, which is worth it only to check a model that was asked for.
      const id = hasFinished && request.model && sessionId && (await modelOfSession(sessionId, machine));
      return [...(id ? [{ type: 'model', id } as const] : []), ...lateVerdict(exitCode)];
    },
  };
}

export function stoppedEarly(reason: string): EngineEvent {
  return { type: 'failed', status: 'failed', message: `opencode stopped early: ${reason}.` };
}

export function failureOf({ name, data }: VendorError, loggedError?: string): EngineEvent {
  // "Unexpected server error" stands for faults as plain as a mistyped model, which only the log names.
  const message = (name === 'UnknownError' && loggedError) || data?.message || name;
  if (name === 'ProviderAuthError') return failure(message, 'auth');
  return failure(message, causeOfHttpStatus(data?.statusCode ?? 0) ?? causeOfError(message));
}

/** Reads one line of the log for the fault behind a failed request. */
export function errorIn(line: string): string | undefined {
  return line.includes(' message=failed ') ? logField(line, 'error') : undefined;
}

export function retriesIn(line: string): EngineEvent[] {
  if (!line.includes(' message="stream error" ') || line.includes(' agent=title ')) return [];
  const message = logField(line, 'error.error')?.replace(/^AI_\w+: /, '') ?? 'The model call failed.';
  // The log has the provider's words and no status.
  return [{ type: 'retry', cause: causeOfError(message) ?? 'server', message }];
}

export function toolEvents({ tool, callID: id, state: { status, input, error, metadata } }: ToolPart): EngineEvent[] {
  const isRefused = REFUSALS.some((start) => error?.startsWith(start));
  const ok = status === 'completed' && (metadata?.exit === undefined || metadata.exit === 0);
  return [
    { type: 'tool-start', id, name: tool, detail: input?.command ?? input?.filePath ?? input?.pattern },
    { type: 'tool-end', id, ok },
    ...(isRefused ? [{ type: 'denied', tool, command: input?.command } as const] : []),
  ];
}

/** opencode writes 0 for tokens that the provider did not report, and for the cost of a model with no known price. */
export function usageOf(steps: readonly StepPart[]): EngineEvent[] {
  // The runner reads NaN as unknown.
  const sum = (count: (step: StepPart) => number | undefined): number =>
    steps.reduce((total, step) => total + (count(step) ?? Number.NaN), 0);
  const cachedInputTokens = sum(({ tokens }) => tokens?.cache?.read);
  const inputTokens =
    sum(({ tokens }) => tokens?.input) + cachedInputTokens + sum(({ tokens }) => tokens?.cache?.write);
  if (inputTokens === 0) return [{ type: 'activity' }];
  const usage = {
    inputTokens,
    cachedInputTokens,
    outputTokens: sum(({ tokens }) => tokens?.output) + sum(({ tokens }) => tokens?.reasoning),
    costUsd: sum(({ cost }) => cost) || null,
  };
  return [{ type: 'usage', usage }];
}

function logField(line: string, name: string): string | undefined {
  const value = /^(?:"(?:[^"\\]|\\.)*"|\S+)/.exec(line.split(` ${name}=`)[1] ?? '')?.[0];
  return value?.startsWith('"') ? (JSON.parse(value) as string) : value;
}
