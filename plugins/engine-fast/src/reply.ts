import { setTimeout as sleep } from 'node:timers/promises';
import { type EngineEvent, statusOfCause } from '@atris/core';
import { Answer } from './answer.ts';
import { faultOf, Stop } from './faults.ts';
import type { History } from './history.ts';
import { type CallOptions, type ChatModel, type Finish, type Message, streamParts, type ToolCall } from './model.ts';
import { isSameModel } from './models.ts';

const BACKOFF_MS = [250, 500, 1000];
const LONGEST_RETRY_AFTER_MS = 3000;
const GO_ON = 'Your reply was interrupted. Go on from its last character, and repeat nothing.';

export interface Conversation {
  model: ChatModel;
  history: History;
  tools: CallOptions['tools'];
  signal: AbortSignal;
  silenceMs: number;
  reportedModel?: string;
}

export interface Reply {
  text: string;
  reasoning: string;
  calls: ToolCall[];
  finish: Finish;
}

/** Streams the model's next reply, trying again where that may help. No tool runs here, so none can run twice. */
export async function* nextReply(conversation: Conversation): AsyncGenerator<EngineEvent, Reply> {
  const { history, signal } = conversation;
  const answer = new Answer();
  const backoff = [...BACKOFF_MS];
  let wasSilent = false;
  let wasTooLong = false;
  for (;;) {
    try {
      return yield* attempt(conversation, answer);
    } catch (error) {
      if (error instanceof Stop || signal.aborted) throw error;
      const { kind, message, retryAfterMs = 0 } = faultOf(error);
      if (kind === 'other') throw new Stop(message);
      if (kind === 'too-long') {
        if (wasTooLong || !history.halve()) throw new Stop(`The work does not fit the model's context. ${message}`);
        wasTooLong = true;
        yield { type: 'notice', message: "The history was too long for the model's context, and was compacted." };
      } else if (kind === 'silence') {
        if (wasSilent) throw new Stop(`${message} That was its second try.`, 'unavailable');
        wasSilent = true;
        // The runner would take a second `retry`, this long after the first, for an outage.
        const isFirstRetry = backoff.length === BACKOFF_MS.length;
        yield isFirstRetry ? { type: 'retry', cause: 'server', message } : { type: 'notice', message };
      } else {
        const pause = backoff.shift();
        if (kind === 'auth' || pause === undefined || retryAfterMs > LONGEST_RETRY_AFTER_MS) {
          // The engine cools until the time that its message names.
          const namesWait = kind === 'quota' && retryAfterMs > LONGEST_RETRY_AFTER_MS;
          const withWait = `${message.replace(/\.?$/, '.')} Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
          throw new Stop(namesWait ? withWait : message, statusOfCause(kind));
        }
        yield { type: 'retry', cause: kind, message };
        await sleep(Math.max(pause, retryAfterMs), undefined, { signal });
      }
    }
  }
}

async function* attempt(conversation: Conversation, answer: Answer): AsyncGenerator<EngineEvent, Reply> {
  const { model, history, tools, signal, silenceMs } = conversation;
  const prompt = [...history.messages(), ...continuationOf(answer.text)];
  const calls: ToolCall[] = [];
  let reasoning = '';
  answer.startAttempt();
  for await (const part of streamParts(model, { prompt, tools, abortSignal: signal }, silenceMs)) {
    switch (part.type) {
      case 'raw':
        // The SDK reads the model from the first chunk only, where some servers leave it empty.
        yield* checkModel(conversation, (part.rawValue as { model?: unknown } | undefined)?.model);
        break;
      case 'text-delta': {
        const text = answer.add(part.delta);
        yield text ? { type: 'text', text } : { type: 'activity' };
        break;
      }
      case 'reasoning-delta':
        reasoning += part.delta;
        yield { type: 'activity' };
        break;
      case 'tool-input-delta':
        yield { type: 'activity' };
        break;
      case 'tool-call':
        calls.push(part);
        break;
      case 'finish':
        return { text: answer.text, reasoning, calls, finish: part };
    }
  }
  throw new Error('The stream ended without a finish reason.');
}

/** The runner compares models only at the end, and only with the request's. By then a stand-in would have made edits. */
function* checkModel(conversation: Conversation, used: unknown): Generator<EngineEvent> {
  if (typeof used !== 'string' || used === '' || used === conversation.reportedModel) return;
  conversation.reportedModel = used;
  yield { type: 'model', id: used };
  const asked = conversation.model.modelId;
  if (isSameModel(asked, used)) return;
  throw new Stop(
    `It answered with ${used}, not with ${asked} as asked. If that is the one you want, name it as the model.`,
  );
}

function continuationOf(text: string): Message[] {
  if (text.trim() === '') return [];
  return [
    { role: 'assistant', content: [{ type: 'text', text }] },
    { role: 'user', content: [{ type: 'text', text: GO_ON }] },
  ];
}
