import type { Access, EngineRequest, Invocation } from '@atris/core';
import { modelFlags } from './models.ts';

const ACCESS_FLAGS: Record<Access['mode'], string[]> = {
  // The default mode denies writes and commands. Plan mode is looser: a headless run approves its own plan.
  'read-only': [],
  edit: ['--mode', 'accept-edits'],
  unrestricted: ['--mode', 'accept-edits', '--dangerously-skip-permissions'],
};

/** Far beyond atris's own caps. Some versions default to 5 minutes, and then exit 0 with half an answer. */
const PRINT_TIMEOUT = '720h';
const NO_SHELL = 'Work without run_command: it is denied here, and a denial ends the turn.';

export function invoke(request: EngineRequest): Invocation {
  const { prompt, cwd, access, resume } = request;
  const content = access.mode === 'unrestricted' ? prompt : `${prompt}\n\n${NO_SHELL}`;
  return {
    args: [
      // Without it, the work lands in agy's own scratch folder.
      ...['--add-dir', cwd],
      ...ACCESS_FLAGS[access.mode],
      ...modelFlags(request),
      ...(resume ? [`--conversation=${resume}`] : []),
      ...['--disable-slash-commands', '--print-timeout', PRINT_TIMEOUT],
      ...['--input-format', 'stream-json', '--output-format', 'stream-json'],
      // It needs a value even when the prompt comes on stdin.
      ...['-p', ''],
    ],
    stdin: `${JSON.stringify({ event: 'user', message: { content } })}\n`,
  };
}
