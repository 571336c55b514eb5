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
  TOTAL_TOKENS,
  textOf,
} from './wire.ts';

interface Turn {
  role?: string;
  parts: { text?: string; functionResponse?: { response: unknown } }[];
}

interface Body {
  contents: Turn[];
  systemInstruction?: { parts?: Content };
  tools?: { functionDeclarations?: { name: string; parametersJsonSchema?: JsonSchema; parameters?: JsonSchema }[] }[];
  generationConfig?: {
    thinkingConfig?: { thinkingLevel?: string; thinkingBudget?: number };
    responseJsonSchema?: JsonSchema;
    responseSchema?: JsonSchema;
  };
}

const FINISH_REASONS = { whole: 'STOP', length: 'MAX_TOKENS', filter: 'SAFETY' };

/** Google's Gemini API, which names the model in the path. */
export const gemini: Protocol<Body> = {
  name: 'gemini',
  path: /:(streamG|g)enerateContent$/,

  parse(body, path) {
    const config = body.generationConfig ?? {};
    const declarations = (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []);
    return {
      model: /models\/(.+):/.exec(path)?.[1] ?? '',
      effort: config.thinkingConfig?.thinkingLevel ?? config.thinkingConfig?.thinkingBudget,
      stream: path.includes(':stream'),
      system: textOf(body.systemInstruction?.parts),
      schema: config.responseJsonSchema ?? config.responseSchema,
      tools: declarations.map((tool) => ({ name: tool.name, schema: tool.parametersJsonSchema ?? tool.parameters })),
      messages: body.contents.flatMap(toMessages),
    };
  },

  send(response, reply, { model, stream }) {
    const part =
      'text' in reply ? { text: reply.text } : { functionCall: { name: reply.tool.name, args: reply.input } };
    const finishReason = FINISH_REASONS[('text' in reply && reply.cut) || 'whole'];
    const body = {
      candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason }],
      usageMetadata: {
        promptTokenCount: INPUT_TOKENS,
        candidatesTokenCount: OUTPUT_TOKENS,
        totalTokenCount: TOTAL_TOKENS,
      },
      modelVersion: model,
      responseId: newId('resp'),
    };
    if (stream) sendEvents(response, [body]);
    else sendJson(response, 200, body);
  },

  errorBody: (status, message) => ({ error: { code: status, message, status: vendorError(status).google } }),
};

function toMessages({ role = 'user', parts }: Turn): Message[] {
  const results = parts.flatMap((part) => part.functionResponse ?? []);
  return [
    ...results.map((result) => ({ role: 'tool', text: JSON.stringify(result.response) })),
    { role: role === 'model' ? 'assistant' : role, text: textOf(parts) },
  ];
}
