import { type AcpInvocation, type AcpLane, asPlainPrompt, type EngineRequest } from '@atris/core';

/** `agy acp` came with version 1.5.0. */
export const acp: AcpLane = {
  binary: 'agy',
  avoid: () => "its ACP agent was never run against Google's binary",
  usesOwnFiles: true,
  invoke,
};

function invoke({ access, prompt }: EngineRequest): AcpInvocation {
  return {
    args: ['acp'],
    // Not `plan`, which has let shell writes through. Both of these ask about commands, and atris answers.
    modes: [access.mode === 'read-only' ? 'default' : 'accept-edits'],
    // An ACP agent takes a leading `/name` for a command.
    prompt: asPlainPrompt(prompt),
  };
}
