import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import type { Settings } from './settings.ts';

export type ChatModel = Extract<LanguageModel, { specificationVersion: 'v3' }>;
export type CallOptions = Parameters<ChatModel['doStream']>[0];
export type Message = CallOptions['prompt'][number];
export type StreamPart =
  Awaited<ReturnType<ChatModel['doStream']>>['stream'] extends ReadableStream<infer Part> ? Part : never;
export type ToolCall = Extract<StreamPart, { type: 'tool-call' }>;
export type Finish = Extract<StreamPart, { type: 'finish' }>;

export class Silence extends Error {}

export function connect({ endpoint, key }: Settings, model: string): ChatModel {
  const { origin, pathname, searchParams } = new URL(endpoint);
  return createOpenAICompatible({
    name: 'fast',
    baseURL: origin + pathname.replace(/\/+$/, ''),
    queryParams: Object.fromEntries(searchParams),
    apiKey: key,
    includeUsage: true,
  }).chatModel(model);
}

/**
 * One call of the model. It goes to the provider and not through `streamText`, which logs to the console and
 * reports the model that was asked for when the server names none.
 */
export async function* streamParts(
  model: ChatModel,
  options: CallOptions & { abortSignal: AbortSignal },
  silenceMs: number,
): AsyncGenerator<StreamPart> {
  const call = new AbortController();
  // Only the wait for the server is timed, so a slow consumer is not taken for a silent model.
  async function unlessSilent<Value>(pending: PromiseLike<Value>): Promise<Value> {
    const timer = setTimeout(
      () => call.abort(new Silence(`The model was silent for ${silenceMs / 1000} s.`)),
      silenceMs,
    );
    try {
      return await pending;
    } catch (error) {
      throw call.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
    }
  }

  const stop = (): void => call.abort();
  options.abortSignal.throwIfAborted();
  options.abortSignal.addEventListener('abort', stop);
  try {
    const { stream } = await unlessSilent(
      model.doStream({ ...options, abortSignal: call.signal, includeRawChunks: true }),
    );
    const reader = stream.getReader();
    for (;;) {
      const { done, value } = await unlessSilent(reader.read());
      if (done) return;
      if (value.type === 'error') throw value.error;
      yield value;
    }
  } finally {
    options.abortSignal.removeEventListener('abort', stop);
    stop();
  }
}
