import { openaiErrorBody } from './errors.ts';
import {
  type Content,
  INPUT_TOKENS,
  type JsonSchema,
  type Message,
  newId,
  OUTPUT_TOKENS,
  type Protocol,
  type Reply,
  sendEvents,
  sendJson,
  systemText,
  TOTAL_TOKENS,
  type Tool,
  textOf,
  unixTime,
} from './wire.ts';

interface OfferedTool {
  type: string;
  name?: string;
  parameters?: JsonSchema;
  tools?: OfferedTool[];
}

interface InputItem {
  type?: string;
  role?: string;
  content?: Content;
  output?: Content;
  tools?: OfferedTool[];
}

interface Body {
  model: string;
  stream?: boolean;
  instructions?: string;
  reasoning?: { effort?: string };
  text?: { format?: { schema?: JsonSchema } };
  tools?: OfferedTool[];
  input: string | InputItem[];
}

/** A finished item, the fields that are empty when it opens, and the events that fill them. */
interface Output {
  item: { id: string; [field: string]: unknown };
  empty: object;
  deltas: object[];
}

const USAGE = {
  input_tokens: INPUT_TOKENS,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: OUTPUT_TOKENS,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: TOTAL_TOKENS,
};

const CUT_REASONS = { length: 'max_output_tokens', filter: 'content_filter' };

/** OpenAI's Responses API. */
export const responses: Protocol<Body> = {
  name: 'responses',
  path: /\/responses$/,

  parse(body) {
    const items: InputItem[] = typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : body.input;
    const messages = items.map(toMessage);
    return {
      model: body.model,
      effort: body.reasoning?.effort,
      stream: body.stream,
      system: `${body.instructions ?? ''}\n${systemText(messages)}`,
      schema: body.text?.format?.schema,
      // Newer Codex models get their tools as input items.
      tools: toTools([...(body.tools ?? []), ...items.flatMap((item) => item.tools ?? [])]),
      messages,
    };
  },

  send(response, reply, { model, stream }) {
    const { item, empty, deltas } = toOutput(reply);
    const head = { id: newId('resp'), object: 'response', created_at: unixTime(), model };
    const cut = 'text' in reply && reply.cut;
    const ending = cut
      ? { status: 'incomplete', incomplete_details: { reason: CUT_REASONS[cut] } }
      : { status: 'completed' };
    const finished = { ...head, ...ending, output: [item], usage: USAGE };
    if (!stream) return sendJson(response, 200, finished);

    const events = [
      { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
      { type: 'response.output_item.added', output_index: 0, item: { ...item, ...empty, status: 'in_progress' } },
      ...deltas.map((delta) => ({ ...delta, item_id: item.id, output_index: 0 })),
      { type: 'response.output_item.done', output_index: 0, item },
      { type: `response.${ending.status}`, response: finished },
    ];
    sendEvents(
      response,
      events.map((event, index) => ({ ...event, sequence_number: index })),
    );
  },

  errorBody: openaiErrorBody,
};

function toMessage(item: InputItem): Message {
  if (item.type?.endsWith('_call_output')) return { role: 'tool', text: textOf(item.output) };
  return { role: item.role ?? 'assistant', text: textOf(item.content) };
}

function toTools(tools: readonly OfferedTool[], namespace?: string): Tool[] {
  return tools.flatMap((tool) => {
    if (tool.type === 'namespace') return toTools(tool.tools ?? [], tool.name);
    return { name: tool.name ?? tool.type, schema: tool.parameters, namespace, custom: tool.type === 'custom' };
  });
}

function toOutput(reply: Reply): Output {
  if ('text' in reply) {
    const part = { type: 'output_text', text: reply.text, annotations: [] };
    return {
      item: { type: 'message', id: newId('msg'), status: 'completed', role: 'assistant', content: [part] },
      empty: { content: [] },
      deltas: [
        { type: 'response.content_part.added', content_index: 0, part: { ...part, text: '' } },
        { type: 'response.output_text.delta', content_index: 0, delta: reply.text, logprobs: [] },
      ],
    };
  }
  const { name, namespace, custom } = reply.tool;
  const call = { id: newId('fc'), call_id: newId('call'), status: 'completed', name, namespace };
  if (custom) {
    return {
      item: { type: 'custom_tool_call', ...call, input: reply.input },
      empty: { input: '' },
      deltas: [{ type: 'response.custom_tool_call_input.delta', delta: reply.input }],
    };
  }
  const json = JSON.stringify(reply.input);
  return {
    item: { type: 'function_call', ...call, arguments: json },
    empty: { arguments: '' },
    deltas: [{ type: 'response.function_call_arguments.delta', delta: json }],
  };
}
