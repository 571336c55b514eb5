import {
  type AcpReader,
  type Action,
  causeOfHttpStatus,
  type EngineEvent,
  type EngineRequest,
  failure,
} from '@atris/core';
import { causeOf, isRefusal, retryOf } from './reader.ts';

interface Update {
  sessionUpdate: string;
  toolCallId?: string;
  content?: unknown;
}

interface Answer {
  stopReason?: string;
  /** Cached input included. */
  usage?: { inputTokens: number; outputTokens: number; cachedReadTokens?: number };
  _meta?: { quota?: { model_usage?: { model: string }[] } };
}

// It is also the code of every error that has no HTTP status, such as an unknown model.
const ANY_ERROR = 500;

export function createAcpReader({ askFirst }: EngineRequest): AcpReader {
  let stepHasEnded = false;
  let isRetrying = false;

  /** A call to a tool that the policy removed is never announced. It shows as one step straight after another. */
  function unseenRefusals(): EngineEvent[] {
    const events: EngineEvent[] = stepHasEnded ? [{ type: 'denied', tool: 'a tool that it was not given' }] : [];
    stepHasEnded = false;
    return events;
  }

  function eventsOf({ sessionUpdate, toolCallId, content }: Update, standard: EngineEvent[]): EngineEvent[] {
    const text = (content as { text?: string } | undefined)?.text ?? '';
    if (toolCallId) {
      stepHasEnded = false;
      isRetrying = false;
      return standard.flatMap((event) => toolEvents(event, content));
    }
    switch (sessionUpdate) {
      case 'usage_update': {
        const refusals = unseenRefusals();
        stepHasEnded = true;
        return refusals;
      }
      case 'agent_thought_chunk':
        if (!/^(?:\[Retry \d+\/\d+\] |_\[Stream interrupted)/.test(text)) return standard;
        stepHasEnded = false;
        isRetrying = true;
        return text.startsWith('[Retry') ? [retryOf(text)] : [];
      case 'agent_message_chunk': {
        if (/^\[MODE_UPDATE\] \w+$/.test(text)) return [];
        isRetrying = false;
        const refusals = unseenRefusals();
        return refusals.length > 0 ? [...refusals, { type: 'text', text, newMessage: true }] : standard;
      }
      default:
        return standard;
    }
  }

  return {
    update: (update, standard) => eventsOf(update as Update, standard),

    result(response, standard) {
      const answer = response as Answer;
      // When its retries of an empty or broken reply run out, it ends the turn as if all were well.
      const gaveUp = isRetrying && answer.stopReason === 'end_turn';
      return [...totalsOf(answer), ...(gaveUp ? [failure('The model gave no usable reply.')] : standard.slice(-1))];
    },

    error: ({ code, message }, standard) =>
      code < 0 ? standard : [failure(message, code === ANY_ERROR ? causeOf(message) : causeOfHttpStatus(code))],

    // Unless told to ask first, it asks only for what its CLI would refuse, and no run may write to `.git`.
    actionsOf: (call) => (askFirst ? commandIn(call) : [{ kind: 'write', path: '.git' }]),
  };
}

/** A request has no input, but the title of a shell call is its whole command. */
function commandIn({ toolCallId, title }: { toolCallId?: string; title?: string }): Action[] | undefined {
  return toolCallId?.startsWith('run_shell_command') && title ? [{ kind: 'command', command: title }] : undefined;
}

function toolEvents(event: EngineEvent, content: unknown): EngineEvent[] {
  if (event.type !== 'tool-start' && event.type !== 'tool-end') return [event];
  // Only the id has the tool's name.
  const tool = /^(.+?)(?:__|-\d{13})/.exec(event.id)?.[1];
  if (event.type === 'tool-start') return [{ ...event, name: tool ?? event.name }];
  const isRefused = !event.ok && isRefusal(JSON.stringify(content ?? ''));
  return isRefused ? [event, { type: 'denied', tool: tool ?? 'tool' }] : [event];
}

function totalsOf({ usage, _meta }: Answer): EngineEvent[] {
  if (!usage?.inputTokens) return [];
  const { inputTokens, outputTokens, cachedReadTokens = 0 } = usage;
  // Steps after the first are booked under the name that was asked for, which may be `auto` or a family.
  const model = _meta?.quota?.model_usage?.[0]?.model;
  return [
    ...(model ? [{ type: 'model', id: model } as const] : []),
    { type: 'usage', usage: { inputTokens, cachedInputTokens: cachedReadTokens, outputTokens, costUsd: null } },
  ];
}
