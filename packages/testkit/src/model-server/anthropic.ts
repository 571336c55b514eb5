import { vendorError } from './errors.ts';
import {
  type Content,
  INPUT_TOKENS,
  type JsonSchema,
  type Message,
  newId,
  OUTPUT_TOKENS,
  type Protocol,
  sendEvents,
  sendJson,
  textOf,
} from './wire.ts';

interface Turn {
  role: string;
  content: string | { type: string; text?: string; content?: Content }[];
}

interface Body {
  model: string;
  stream?: boolean;
  system?: Content;
  output_config?: { effort?: string; format?: { schema?: JsonSchema } };
  tools?: { name: string; input_schema?: JsonSchema }[];
  messages: Turn[];
}

const STOP_REASONS = { whole: 'end_turn', length: 'max_tokens', filter: 'refusal' };

/** Anthropic's Messages API. */
export const anthropic: Protocol<Body> = {
  name: 'anthropic',
  path: /\/messages$/,

  parse: (body) => ({
    model: body.model,
    effort: body.output_config?.effort,
    stream: body.stream,
    system: textOf(body.system),
    schema: body.output_config?.format?.schema,
    tools: (body.tools ?? []).map((tool) => ({ name: tool.name, schema: tool.input_schema })),
    messages: body.messages.flatMap(toMessages),
  }),

  send(response, reply, { model, stream }) {
    const isText = 'text' in reply;
    const block = isText
      ? { type: 'text', text: reply.text }
      : { type: 'tool_use', id: newId('toolu'), name: reply.tool.name, input: reply.input };
    const stop = { stop_reason: isText ? STOP_REASONS[reply.cut ?? 'whole'] : 'tool_use', stop_sequence: null };
    const usage = { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS };
    const message = { id: newId('msg'), type: 'message', role: 'assistant', model, usage };
    if (!stream) return sendJson(response, 200, { ...message, ...stop, content: [block] });

    const delta = isText
      ? { type: 'text_delta', text: reply.text }
      : { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) };
    sendEvents(response, [
      {
        type: 'message_start',
        message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      {
        type: 'content_block_start',
        index: 0,
        content_block: { ...block, ...(isText ? { text: '' } : { input: {} }) },
      },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: stop, usage },
      { type: 'message_stop' },
    ]);
  },

  errorBody: (status, message) => ({ type: 'error', error: { type: vendorError(status).anthropic, message } }),
};

function toMessages({ role, content }: Turn): Message[] {
  const results = typeof content === 'string' ? [] : content.filter((part) => part.type === 'tool_result');
  return [
    ...results.map((result) => ({ role: 'tool', text: textOf(result.content) })),
    { role, text: textOf(content) },
  ];
}
