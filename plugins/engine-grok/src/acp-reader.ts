import {
  type AcpReader,
  causeOfError,
  causeOfHttpStatus,
  type EngineEvent,
  type EngineRequest,
  failure,
  type RetryCause,
} from '@atris/core';
import { type ToolCall, ToolCalls, type ToolUpdate } from './tool-calls.ts';
import { type ModelUsage, modelOf, type Tokens, usageOf } from './usage.ts';

const TICKS_PER_USD = 1e10;

type Update =
  ({ sessionUpdate: 'tool_call'; title: string } & ToolCall) | ({ sessionUpdate: 'tool_call_update' } & ToolUpdate);

type News =
  | { sessionUpdate: 'response_completed'; usage?: Tokens }
  | { sessionUpdate: 'retry_state'; type: string; reason?: string; message?: string }
  | { sessionUpdate: 'tool_call_delta_chunk' };

/** Of this turn alone. */
interface Totals {
  modelUsage?: ModelUsage;
  costUsdTicks?: number;
  costIsPartial?: boolean;
  usageIsIncomplete?: boolean;
}

interface Answer {
  stopReason?: string;
  _meta?: { usage?: Totals };
}

export function createAcpReader({ model }: EngineRequest): AcpReader {
  const calls = new ToolCalls();
  const responses: Tokens[] = [];
  let lastCause: RetryCause | undefined;
  let hasResponded = false;

  function eventsOfNews(news: News): EngineEvent[] {
    switch (news.sessionUpdate) {
      case 'tool_call_delta_chunk':
        return [{ type: 'activity' }];
      case 'response_completed':
        hasResponded = true;
        lastCause = undefined;
        if (!news.usage) return [];
        responses.push(news.usage);
        return [usageOf(responses)];
      case 'retry_state': {
        const message = firstParagraph(news.reason ?? news.message ?? '');
        lastCause = causeOf(message);
        return news.type === 'retrying' && lastCause ? [{ type: 'retry', cause: lastCause, message }] : [];
      }
      default:
        return [];
    }
  }

  return {
    update(object, standard) {
      const update = object as Update;
      if (update.sessionUpdate === 'tool_call') return calls.start(update.title, update);
      if (update.sessionUpdate !== 'tool_call_update') return undefined;
      // The runner has already ended a call that it refused.
      return standard.some(({ type }) => type === 'tool-end') ? calls.update(update) : [];
    },

    extension: (method, params) =>
      method === '_x.ai/session_notification' ? eventsOfNews((params as { update: News }).update) : undefined,

    result(response, standard) {
      const { stopReason, _meta } = response as Answer;
      // With no model to call, Grok ends the turn as if it had answered.
      if (stopReason === 'end_turn' && !hasResponded && !_meta?.usage) {
        const message = model
          ? `Grok does not offer the model ${model}.`
          : 'Grok ended its turn without calling a model.';
        return [{ type: 'failed', status: 'failed', message }];
      }
      const totals = _meta?.usage ?? {};
      const usage = responses.length > 0 ? [usageOf(responses, costOf(totals))] : [];
      return [...modelOf(totals.modelUsage), ...usage, ...standard];
    },

    error({ data }, standard) {
      const said = typeof data === 'string' ? data : (data as { message?: string } | undefined)?.message;
      const cause = said && (lastCause ?? causeOf(said));
      return cause ? [failure(firstParagraph(said), cause)] : standard;
    },
  };
}

function causeOf(message: string): RetryCause | undefined {
  return causeOfHttpStatus(Number(/\(status (\d{3})/.exec(message)?.[1])) ?? causeOfError(message);
}

function costOf({ costUsdTicks, costIsPartial, usageIsIncomplete }: Totals): number | null {
  return costUsdTicks && !costIsPartial && !usageIsIncomplete ? costUsdTicks / TICKS_PER_USD : null;
}

/** Grok puts a table of its own settings after the cause. */
function firstParagraph(message: string): string {
  return message.replace(/\n\n.*/s, '');
}
