import type { EngineRequest, Invocation, RunContext } from '@atris/core';
import { claudeCli } from '@atris/engine-claude';
import { withModel } from './model.ts';

const PREAMBLE = `You are being consulted for your judgement, and this session is read-only.
You can read and search the files in the work folder. You cannot change them or run commands.
Lead with your conclusion, back it with path:line evidence, and say what you could not check.
Nobody can reply to you, so where the question is unclear, state your assumption and go on.`;

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  if (request.access.mode !== 'read-only') throw new Error('Fable only answers questions. Build with claude instead.');
  if (request.resume) throw new Error('Fable keeps no sessions, so there is none to resume.');
  // The preamble leads the prompt, since the appended system prompt may be taken by the repository's AGENTS.md.
  const invocation = claudeCli.invoke({ ...withModel(request), prompt: `${PREAMBLE}\n\n${request.prompt}` }, context);
  return { ...invocation, args: [...invocation.args, '--safe-mode', '--no-session-persistence'] };
}
