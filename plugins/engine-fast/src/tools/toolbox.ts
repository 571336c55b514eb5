import {
  type Access,
  type EngineEvent,
  type EngineHost,
  type EngineRequest,
  type HostTool,
  messageOf,
  type Refusal,
} from '@atris/core';
import type { ToolUse } from '../history.ts';
import { guardKey } from '../key.ts';
import type { CallOptions, ToolCall } from '../model.ts';
import { OUTPUT_LIMIT, trimMiddle } from '../trim.ts';
import { edit } from './edit.ts';
import { invokesGit } from './invokes-git.ts';
import { list } from './list.ts';
import { read } from './read.ts';
import { run } from './run.ts';
import { search } from './search.ts';
import { Refused, type Tool, type ToolContext } from './tool.ts';
import { write } from './write.ts';

/** The tools of one run. */
export class Toolbox {
  readonly #tools: Map<string, Tool>;
  readonly #context: ToolContext;
  #uses = 0;

  constructor({ access, cwd, askFirst, forbidden }: EngineRequest, host: EngineHost) {
    this.#tools = new Map(
      [...ownTools(access, askFirst), ...host.tools.map(fromHost)].map((tool) => [tool.name, tool]),
    );
    this.#context = { cwd, host, guardsReads: Boolean(forbidden?.reads.length), ...guardKey(host) };
  }

  get names(): string[] {
    return [...this.#tools.keys()];
  }

  get offered(): CallOptions['tools'] {
    return [...this.#tools.values()].map(({ name, description, inputSchema }) => ({
      type: 'function',
      name,
      description,
      inputSchema,
    }));
  }

  /** Whatever goes wrong becomes the call's result, so that the model can go on. */
  async *use(call: ToolCall): AsyncGenerator<EngineEvent, ToolUse> {
    const { host, hide } = this.#context;
    host.signal.throwIfAborted();
    const name = call.toolName;
    const input = parseArguments(call.input);
    const subject = [input?.command, input?.pattern, input?.path, input?.query].find(
      (value) => typeof value === 'string',
    );
    const detail = subject && hide(subject);
    // Some servers give every call the same id.
    this.#uses += 1;
    const id = String(this.#uses);

    yield { type: 'tool-start', id, name, detail };
    let result: string;
    let ok = true;
    try {
      const tool = this.#tools.get(name);
      if (!tool) throw new Refused(`This run has no tool "${name}". It has ${this.names.join(', ')}.`);
      if (!input) throw new Error('The arguments were not a JSON object.');
      result = await tool.call(input, this.#context);
    } catch (error) {
      ok = false;
      result = `Error: ${trimMiddle(hide(messageOf(error)), OUTPUT_LIMIT * 2, 'The error was too long.')}`;
      if (error instanceof Refused)
        yield { type: 'denied', ...refusalOf(name, detail), ...(error.rule && { rule: error.rule }) };
    }
    yield { type: 'tool-end', id, ok };
    return { call, input: input ?? {}, result: hide(result) };
  }
}

/** atris offers a rule for a refused `command`, and no rule would let git run. */
function refusalOf(tool: string, detail = ''): Refusal {
  if (tool !== run.name) return { tool: `${tool} ${detail}`.trim() };
  return invokesGit(detail) ? { tool: `${detail} (fast never runs git)` } : { tool, command: detail };
}

function ownTools(access: Access, askFirst = false): Tool[] {
  if (access.mode === 'read-only') return [read, list, search];
  const hasCommands = askFirst || access.mode === 'unrestricted' || access.commands.length > 0;
  return [read, list, search, edit, write, ...(hasCommands ? [run] : [])];
}

function fromHost(tool: HostTool): Tool {
  const { name, description, inputSchema } = tool;
  const call: Tool['call'] = async (input, { hide }) =>
    trimMiddle(hide(await tool.call(input)), OUTPUT_LIMIT, 'Ask for less at a time.');
  return { name, description, inputSchema, call };
}

function parseArguments(json: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(json.trim() || '{}');
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
