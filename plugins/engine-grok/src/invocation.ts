import { join } from 'node:path';
import type { AllowedCommand, EngineRequest, Invocation, RunContext } from '@atris/core';
import { guardFlags, guardHooks, guardScript } from './guard.ts';
import { projectInstructions } from './instructions.ts';

const PROMPT_FILE = 'prompt.txt';
const AGENT_FILE = 'agent.md';
const GUARD_FILE = 'guard.mjs';

// One name that Grok does not know turns every tool back on, and these differ from the names that the model sees.
const READ_TOOLS = ['read_file', 'list_dir', 'grep'];
const EDIT_TOOLS = ['search_replace', 'write'];
const SHELL_TOOL = 'run_terminal_cmd';

const RETRY_ENV = {
  // Grok retries a dead connection in silence for minutes. Three attempts outlast a blip and end within seconds.
  GROK_MAX_RETRIES: '3',
  GROK_TURN_TRANSIENT_RETRY: '0',
  // The HTTP status of a failed call appears in the log alone.
  RUST_LOG: 'error',
};

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { model, effort, resume } = request;
  const access = request.access.mode === 'unrestricted' ? unrestricted() : restricted(request, context);
  return {
    args: [
      '--output-format=streaming-json',
      // Grok cannot read a prompt from stdin.
      `--prompt-file=${join(context.scratchDir, PROMPT_FILE)}`,
      '--verbatim',
      ...access.args,
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--reasoning-effort=${effort}`] : []),
      ...(resume ? [`--resume=${resume}`] : []),
    ],
    env: { ...RETRY_ENV, ...access.env },
    files: { [PROMPT_FILE]: asText(request.prompt), ...access.files },
  };
}

/** Grok runs a leading `/name` as a command of its own, even with `--verbatim` and after white space. */
function asText(prompt: string): string {
  return /^\s*\//.test(prompt) ? `Request:\n${prompt}` : prompt;
}

function unrestricted(): Invocation {
  return { args: ['--always-approve'], env: { GROK_FOLDER_TRUST: '0' } };
}

function restricted({ access, cwd }: EngineRequest, { env, scratchDir }: RunContext): Invocation {
  const commands = access.mode === 'edit' ? access.commands : undefined;
  const agent = {
    name: 'atris',
    description: 'Works for atris',
    hooks: commands && guardHooks(join(scratchDir, GUARD_FILE)),
  };
  return {
    args: [
      `--agent=${join(scratchDir, AGENT_FILE)}`,
      '--permission-mode=dontAsk',
      // These two reach MCP servers, and `--tools` leaves them on.
      '--disallowed-tools=search_tool,use_tool',
      ...(commands ? editFlags(commands, scratchDir) : [`--tools=${READ_TOOLS.join()}`, '--deny=Edit', '--deny=Bash']),
    ],
    // Folder trust is what keeps a repository's hooks, MCP servers and permission rules out.
    env: { GROK_FOLDER_TRUST: '1' },
    files: {
      [AGENT_FILE]: `---\n${JSON.stringify(agent)}\n---\n${projectInstructions(cwd, env.HOME)}`,
      ...(commands && { [GUARD_FILE]: guardScript(cwd, scratchDir, commands) }),
    },
  };
}

function editFlags(commands: readonly AllowedCommand[], scratchDir: string): string[] {
  const tools = [...READ_TOOLS, ...EDIT_TOOLS, ...(commands.length > 0 ? [SHELL_TOOL] : [])];
  return [`--tools=${tools.join()}`, ...guardFlags(scratchDir)];
}
