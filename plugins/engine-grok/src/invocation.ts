import { join } from 'node:path';
import { asPlainPrompt, type EngineRequest, type Invocation, type RunContext } from '@atris/core';
import { AGENT_FILE, agentFile, GUARD_FILE, limitedAgent, limitedTools, MCP_TOOLS, runVariables } from './agent.ts';
import { guardFlags, guardScript } from './guard.ts';

const PROMPT_FILE = 'prompt.txt';

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { model, effort, resume } = request;
  const access: Invocation =
    request.access.mode === 'unrestricted' ? { args: ['--always-approve'] } : restricted(request, context);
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
    env: runVariables(request.access),
    files: { [PROMPT_FILE]: asPlainPrompt(request.prompt), ...access.files },
  };
}

function restricted(request: EngineRequest, context: RunContext): Invocation {
  const { access, cwd } = request;
  const { scratchDir } = context;
  const commands = access.mode === 'edit' ? access.commands : undefined;
  return {
    args: [
      `--agent=${join(scratchDir, AGENT_FILE)}`,
      '--permission-mode=dontAsk',
      `--disallowed-tools=${MCP_TOOLS.join()}`,
      `--tools=${limitedTools(access).join()}`,
      ...(commands ? guardFlags(scratchDir) : ['--deny=Edit', '--deny=Bash']),
    ],
    files: {
      [AGENT_FILE]: agentFile(limitedAgent(request, context)),
      ...(commands && { [GUARD_FILE]: guardScript(cwd, commands, scratchDir) }),
    },
  };
}
