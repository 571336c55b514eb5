import { openaiErrorBody } from './errors.ts';
import {
  type Content,
  INPUT_TOKENS,
  type JsonSchema,
  newId,
  OUTPUT_TOKENS,
  type Protocol,
  type Reply,
  sendEvents,
  sendJson,
  systemText,
  TOTAL_TOKENS,
  textOf,
  unixTime,
} from './wire.ts';

interface Body {
  model: string;
  stream?: boolean;
  reasoning_effort?: string;
  response_format?: { json_schema?: { schema?: JsonSchema } };
  tools?: { type: string; function?: { name: string; parameters?: JsonSchema } }[];
  messages: { role: string; content: Content }[];
}

const FINISH_REASONS = { whole: 'stop', length: 'length', filter: 'content_filter' };

/** OpenAI's Chat Completions API. */
export const chat: Protocol<Body> = {
  name: 'chat',
  path: /\/chat\/completions$/,

  parse(body) {
    const messages = body.messages.map(({ role, content }) => ({ role, text: textOf(content) }));
    return {
      model: body.model,
      effort: body.reasoning_effort,
      stream: body.stream,
      system: systemText(messages),
      schema: body.response_format?.json_schema?.schema,
      tools: (body.tools ?? []).map((tool) => ({
        name: tool.function?.name ?? tool.type,
        schema: tool.function?.parameters,
      })),
      messages,
    };
  },

  send(response, reply, { model, stream }) {
    const message = toMessage(reply);
    const finish_reason = 'text' in reply ? FINISH_REASONS[reply.cut ?? 'whole'] : 'tool_calls';
    const usage = { prompt_tokens: INPUT_TOKENS, completion_tokens: OUTPUT_TOKENS, total_tokens: TOTAL_TOKENS };
    const head = { id: newId('chatcmpl'), created: unixTime(), model };
    if (!stream) {
      const choices = [{ index: 0, message, finish_reason }];
      return sendJson(response, 200, { ...head, object: 'chat.completion', choices, usage });
    }
    const chunk = { ...head, object: 'chat.completion.chunk' };
    const events = [
      { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    ];
    sendEvents(response, events, 'data: [DONE]\n\n');
  },

  errorBody: openaiErrorBody,
};

function toMessage(reply: Reply): object {
  if ('text' in reply) return { role: 'assistant', content: reply.text };
  const called = { name: reply.tool.name, arguments: JSON.stringify(reply.input) };
  const call = { index: 0, id: newId('call'), type: 'function', function: called };
  return { role: 'assistant', content: null, tool_calls: [call] };
}
