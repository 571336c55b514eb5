// `grok agent` ignores the CLI's flags for tools and rules, so a run's limits travel in an agent profile.
import { join } from 'node:path';
import {
  type AcpInvocation,
  type AcpLane,
  asPlainPrompt,
  type EngineRequest,
  type Environment,
  type RunContext,
} from '@atris/core';
import { createAcpReader } from './acp-reader.ts';
import {
  AGENT,
  AGENT_FILE,
  type Agent,
  agentFile,
  GUARD_FILE,
  limitedAgent,
  limitedTools,
  MCP_TOOLS,
  runVariables,
} from './agent.ts';
import { guardScript } from './guard.ts';
import { refuseAttachments } from './prompt.ts';
import { allSettings, setUpDigest } from './settings.ts';

const QUIET_VARIABLES = {
  // Each costs a model call after the turn.
  GROK_TURN_SUMMARY: '0',
  GROK_TITLE_REFRESH: '0',
  // Each can go on working inside a warm process when the run is over.
  GROK_SUBAGENTS: '0',
  GROK_WORKFLOWS: '0',
  GROK_AUTO_WAKE: '0',
};
const SCHEDULER_TOOLS = ['scheduler_create', 'scheduler_delete', 'scheduler_list'];
const TOOLS_THAT_NEED_A_PERSON = ['ask_user_question', 'enter_plan_mode', 'exit_plan_mode'];

export const acp: AcpLane = {
  binary: 'grok',
  usesOwnFiles: true,
  asksFirst: true,
  invoke,
  createReader: createAcpReader,
};

function invoke(request: EngineRequest, context: RunContext): AcpInvocation {
  const { access, cwd, effort, model, prompt, resume } = request;
  refuseAttachments(prompt, cwd);
  const agent = agentFor(request, context);
  return {
    args: ['agent', '--no-leader', 'stdio'],
    env: {
      ...runVariables(access),
      ...QUIET_VARIABLES,
      // Without it, a model that comes with an agent of its own gets that agent's tools instead of the profile's.
      GROK_AGENT: join(context.scratchDir, AGENT_FILE),
      ...(model && modelVariables(model, context.env)),
    },
    files: {
      [AGENT_FILE]: agentFile(agent),
      ...(access.mode === 'edit' && { [GUARD_FILE]: guardScript(cwd, access.commands) }),
      // Stands in for `dependsOn`: a change to it starts a new process.
      'set-up.sha256': setUpDigest(context.env),
    },
    sessionMeta: {
      agentProfile: agent,
      yoloMode: access.mode === 'unrestricted',
      autoMode: false,
      reasoningEffort: effort,
      startupHints: { nonInteractive: true },
    },
    // Switching a new session to a model with its own agent drops the profile. After a turn, Grok refuses instead.
    carriesModel: !resume,
    prompt: asPlainPrompt(prompt),
    // Otherwise Grok shortens a long prompt.
    promptMeta: { verbatim: true },
  };
}

function agentFor(request: EngineRequest, context: RunContext): Agent {
  const { access } = request;
  if (access.mode === 'unrestricted')
    return { ...AGENT, disallowedTools: [...SCHEDULER_TOOLS, ...TOOLS_THAT_NEED_A_PERSON] };
  return {
    ...limitedAgent(request, context),
    tools: limitedTools(access, request.askFirst),
    disallowedTools: MCP_TOOLS,
  };
}

/**
 * Grok replaces a default that it does not know, unless no other model is allowed. The list must not displace the
 * user's own list or overlay. With one of those, it is the runner's model check that fails such a run.
 */
function modelVariables(model: string, env: Environment): Record<string, string> {
  const isTaken = env.GROK_CONFIG || env.GROK_CONFIG_PATH || allSettings(env).includes('allowed_models');
  return {
    GROK_DEFAULT_MODEL: model,
    ...(!isTaken && { GROK_CONFIG: JSON.stringify({ models: { allowed_models: [model] } }) }),
  };
}
