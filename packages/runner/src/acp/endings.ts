import { type AcpError, causeOfError, causeOfHttpStatus, type EngineEvent, failure } from '@atris/core';

const AUTH_REQUIRED = -32000;

interface Tokens {
  inputTokens?: number;
  outputTokens?: number;
  cachedReadTokens?: number | null;
  cachedWriteTokens?: number | null;
}

/** `usage` is outside the stable protocol, and `quota` a convention that several agents share. */
export interface PromptAnswer {
  stopReason?: string;
  usage?: Tokens | null;
  _meta?: { quota?: { model_usage?: { model: string; token_count?: Tokens & { input_tokens?: number } }[] } } | null;
}

export function eventsOfAnswer(answer: PromptAnswer, hadRefusal: boolean): EngineEvent[] {
  return [...modelOf(answer), ...usageOf(answer), endingOf(answer, hadRefusal)];
}

export function failureOfError({ code, message, data }: AcpError): EngineEvent {
  const fields = typeof data === 'object' && data ? (data as Record<string, unknown>) : { message: data };
  const details = [fields.message, fields.details].find((text) => typeof text === 'string' && !message.includes(text));
  const text = details ? `${message}: ${details}` : message;
  // Some agents use the HTTP status as the code.
  return failure(text, causeOfHttpStatus(code) ?? causeOfError(text) ?? (code === AUTH_REQUIRED ? 'auth' : undefined));
}

function endingOf({ stopReason }: PromptAnswer, hadRefusal: boolean): EngineEvent {
  if (stopReason === 'end_turn') return { type: 'finished' };
  if (stopReason === 'refusal') return { type: 'failed', status: 'denied', message: 'The model refused to go on.' };
  if (stopReason === 'cancelled' && hadRefusal)
    return { type: 'failed', status: 'denied', message: 'It ended its turn when a tool call was refused.' };
  const reason = typeof stopReason === 'string' ? stopReason : 'no reason given';
  return { type: 'failed', status: 'failed', message: `It stopped before the end of its turn (${reason}).` };
}

/** Routing and other chores use models too. The conversation is the one that read the most. */
function modelOf({ _meta }: PromptAnswer): EngineEvent[] {
  const read = (tokens?: Tokens & { input_tokens?: number }): number =>
    tokens?.inputTokens ?? tokens?.input_tokens ?? 0;
  const main = _meta?.quota?.model_usage?.toSorted((a, b) => read(a.token_count) - read(b.token_count)).at(-1);
  return main ? [{ type: 'model', id: main.model }] : [];
}

function usageOf({ usage }: PromptAnswer): EngineEvent[] {
  if (!usage?.inputTokens && !usage?.outputTokens) return [];
  const { inputTokens = null, outputTokens = null, cachedReadTokens, cachedWriteTokens } = usage;
  const allInput = inputTokens === null ? null : inputTokens + (cachedReadTokens ?? 0) + (cachedWriteTokens ?? 0);
  const totals = { inputTokens: allInput, cachedInputTokens: cachedReadTokens ?? null, outputTokens, costUsd: null };
  return [{ type: 'usage', usage: totals }];
}
