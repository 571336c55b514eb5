// What both lanes tell Grok about a run's access.
import { join } from 'node:path';
import type { Access, EngineRequest, RunContext } from '@atris/core';
import { askHooks, guardHooks } from './guard.ts';
import { projectInstructions } from './instructions.ts';

export const AGENT_FILE = 'agent.md';
export const GUARD_FILE = 'guard.mjs';
export const AGENT = { name: 'atris', description: 'Works for atris' };

// One name that Grok does not know turns every tool back on, and these differ from the names that the model sees.
const READ_TOOLS = ['read_file', 'list_dir', 'grep'];
const EDIT_TOOLS = ['search_replace', 'write'];
const SHELL_TOOL = 'run_terminal_cmd';
/** These reach MCP servers, and a list of allowed tools leaves them on. */
export const MCP_TOOLS = ['search_tool', 'use_tool'];

export interface Agent {
  name: string;
  description: string;
  hooks?: object;
  tools?: string[];
  disallowedTools?: string[];
  promptBody?: string;
}

export function limitedAgent({ access, askFirst, cwd }: EngineRequest, { env, scratchDir }: RunContext): Agent {
  return {
    ...AGENT,
    hooks: askFirst ? askHooks() : access.mode === 'edit' ? guardHooks(join(scratchDir, GUARD_FILE)) : undefined,
    promptBody: projectInstructions(cwd, env.HOME),
  };
}

export function limitedTools(access: Access, askFirst = false): string[] {
  if (access.mode !== 'edit') return READ_TOOLS;
  return [...READ_TOOLS, ...EDIT_TOOLS, ...(askFirst || access.commands.length > 0 ? [SHELL_TOOL] : [])];
}

export function agentFile({ promptBody = '', ...frontMatter }: Agent): string {
  return `---\n${JSON.stringify(frontMatter)}\n---\n${promptBody}`;
}

export function runVariables({ mode }: Access): Record<string, string> {
  return {
    // Folder trust is what keeps a repository's hooks, MCP servers and permission rules out.
    GROK_FOLDER_TRUST: mode === 'unrestricted' ? '0' : '1',
    // Grok retries a dead connection for minutes. Three attempts outlast a blip and end within seconds.
    GROK_MAX_RETRIES: '3',
    GROK_TURN_TRANSIENT_RETRY: '0',
    // The CLI gives the HTTP status of a failed call in its log alone.
    RUST_LOG: 'error',
  };
}
