import type { Step } from './script.ts';
import type { JsonSchema, Message, ModelCall } from './wire.ts';

/** Where a conversation stands. */
export interface Turn {
  /** The latest prompt. */
  prompt: string;
  /** How many prompts the conversation holds. */
  prompts: number;
  /** The tool results since the latest prompt. */
  toolResults: string[];
  /** Whether the latest prompt already has its final answer. */
  finished: boolean;
}

// Agents pass their own context as user messages, wrapped in these tags.
const INJECTED = /<(system-reminder|environment_context|session_context|user_info|git_status|rules)>[\s\S]*?<\/\1>/g;

const SAMPLES: Record<string, unknown> = { array: [], boolean: false, integer: 1, number: 1 };

export function readTurn(messages: readonly Message[]): Turn {
  let turn: Turn = { prompt: '', prompts: 0, toolResults: [], finished: false };
  for (const { role, text } of messages) {
    if (role === 'tool') turn.toolResults.push(text);
    if (role === 'tool' || role === 'assistant') turn.finished = role === 'assistant' && text !== '';
    const prompt =
      role === 'user' &&
      text
        .replace(INJECTED, '')
        .replace(/<\/?user_query>/g, '')
        .trim();
    if (prompt) turn = { prompt, prompts: turn.prompts + 1, toolResults: [], finished: false };
  }
  return turn;
}

/** A stock reply for housekeeping (titles, routing, summaries), which must not use up the script's steps. */
export function sideStep({ tools, system, schema }: ModelCall, turn: Turn): Step | undefined {
  if (turn.finished) return { text: 'Lab summary' };
  const onlyTool = tools.length === 1 ? tools[0] : undefined;
  if (onlyTool && /title/i.test(onlyTool.name)) return { tool: onlyTool.name, input: sampleOf(onlyTool.schema ?? {}) };
  const wantsOnlyTitle = Object.keys(schema?.properties ?? {}).join() === 'title';
  if (schema && (wantsOnlyTitle || tools.length === 0)) return { text: JSON.stringify(sampleOf(schema)) };
  if (tools.length === 0 && /\btitle\b/i.test(system.slice(0, 500))) return { text: 'Lab session' };
  return undefined;
}

function sampleOf(schema: JsonSchema): unknown {
  if (schema.enum) return schema.enum[0];
  const type = String(schema.type).toLowerCase();
  if (type !== 'object') return SAMPLES[type] ?? 'lab';
  return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([key, value]) => [key, sampleOf(value)]));
}
