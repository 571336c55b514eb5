import {
  type Access,
  type AcpInvocation,
  type AcpLane,
  asPlainPrompt,
  type EngineRequest,
  type RunContext,
} from '@atris/core';
import { refuseHooks } from './hooks.ts';

// `devin acp` takes neither a permission mode nor a model as a flag, so both are set on the session.
const MODES: Record<Access['mode'], string> = { 'read-only': 'ask', edit: 'accept-edits', unrestricted: 'bypass' };

export const acp: AcpLane = {
  binary: 'devin',
  avoid: () => "its ACP agent was never run against Devin's binary",
  usesOwnFiles: true,
  invoke,
};

function invoke(request: EngineRequest, context: RunContext): AcpInvocation {
  refuseHooks(request, context);
  return {
    args: ['acp'],
    modes: [MODES[request.access.mode]],
    // An ACP agent takes a leading `/name` for a command.
    prompt: asPlainPrompt(request.prompt),
  };
}
