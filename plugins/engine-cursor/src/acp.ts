import { type AcpInvocation, type AcpLane, asPlainPrompt, type EngineRequest, type RunContext } from '@atris/core';
import { refuseCommandSettings } from './invocation.ts';

export const acp: AcpLane = {
  binary: 'cursor-agent',
  avoid: () => "its ACP agent was never run against Cursor's binary",
  usesOwnFiles: true,
  invoke,
};

function invoke(request: EngineRequest, context: RunContext): AcpInvocation {
  const { access, model, prompt } = request;
  refuseCommandSettings(request, context);
  return {
    // The session's menu spells models differently from `--list-models`. The flag takes the CLI's ids.
    args: ['--trust', ...(model ? [`--model=${model}`] : []), 'acp'],
    carriesModel: true,
    modes: [access.mode === 'read-only' ? 'ask' : 'agent'],
    // An ACP agent takes a leading `/name` for a command.
    prompt: asPlainPrompt(prompt),
  };
}
