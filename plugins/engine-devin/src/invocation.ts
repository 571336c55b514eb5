import { join } from 'node:path';
import type { Access, EngineRequest, Invocation, RunContext } from '@atris/core';
import { refuseHooks } from './hooks.ts';
import { transcriptPath } from './transcript.ts';

// `--sandbox` is left out: it overrides the permission mode.
const PERMISSION_MODES: Record<Access['mode'], string> = {
  'read-only': 'auto',
  edit: 'accept-edits',
  unrestricted: 'dangerous',
};
const BRIEF_FILE = 'devin-brief.md';
const NO_SHELL = 'Use only your file tools. A shell command would be refused, and that would end your turn.';

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { prompt, cwd, access, model, resume } = request;
  if (resume?.startsWith('-')) throw new Error(`"${resume}" is not a Devin session.`);
  const isLimited = access.mode !== 'unrestricted';
  refuseHooks(request, context);
  return {
    args: [
      ...['--respect-workspace-trust', 'false'],
      ...['--permission-mode', PERMISSION_MODES[access.mode]],
      ...(model ? [`--model=${model}`] : []),
      ...(resume ? ['-r', resume] : []),
      ...['--export', transcriptPath(context)],
      ...['--prompt-file', join(context.scratchDir, BRIEF_FILE)],
      // Last, since it would take a word after it for the prompt.
      '-p',
    ],
    files: { [BRIEF_FILE]: isLimited ? `${prompt}\n\n${NO_SHELL}` : prompt },
    // A long run may print nothing at all.
    progressPaths: [cwd, transcriptPath(context)],
  };
}
