import { join } from 'node:path';
import type { AcpInvocation, AcpLane, EngineRequest, RunContext } from '@atris/core';
import { accountStamp, configFolder } from './account.ts';
import { createAcpReader } from './acp-reader.ts';
import { setupFor } from './session-setup.ts';

export const acp: AcpLane = {
  binary: 'claude-agent-acp',
  install: 'npm install -g @agentclientprotocol/claude-agent-acp',
  avoid: () => 'its agent starts another copy of Claude Code for each conversation, which is no faster than the CLI',
  usesOwnFiles: true,
  asksFirst: true,
  invoke,
  createReader: createAcpReader,
};

function invoke(request: EngineRequest, context: RunContext): AcpInvocation {
  const { prompt, model } = request;
  const { mode, tools, settings, settingSources, flags, env } = setupFor(request);
  const options = {
    tools,
    settingSources,
    // The agent switches to the model that the settings name, and this variable is where it looks first.
    settings: { ...settings, ...(model && { env: { ANTHROPIC_MODEL: model } }) },
    extraArgs: flags,
    // Unless atris is to be asked, Claude Code's own rules decide, as they do on the CLI lane.
    ...(!request.askFirst && { permissionPrompts: 'none' }),
    allowDangerouslySkipPermissions: false,
  };
  return {
    args: [],
    env,
    files: { account: accountStamp(context.env) },
    dependsOn: ['.credentials.json', 'settings.json'].map((name) => join(configFolder(context.env), name)),
    sessionMeta: { claudeCode: { options, emitRawSDKMessages: true } },
    // The agent does not offer `dontAsk`. With nobody to ask, `default` refuses the same calls.
    modes: [mode === 'dontAsk' ? 'default' : mode],
    carriesModel: true,
    // The agent trims a prompt before it looks for its own commands, but leaves a zero-width space.
    prompt: /^\s*\//.test(prompt) ? `\u200b${prompt}` : prompt,
  };
}
