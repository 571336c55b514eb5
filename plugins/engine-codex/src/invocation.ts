import type { EngineRequest, Invocation, RunContext } from '@atris/core';
import { flagsOf, setupFor } from './overrides.ts';

const HEADLESS = ['exec', '--json', '--skip-git-repo-check'];

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { access, model, resume } = request;
  const { overrides, prompt } = setupFor(request, context.env);
  return {
    // Each value is joined to its flag or follows `--`, so that none can be read as a flag itself.
    args: [
      ...HEADLESS,
      ...flagsOf(overrides),
      // These two flags outrank whatever else the user's config.toml says, such as a permission profile.
      `--sandbox=${overrides.sandbox_mode}`,
      ...(model ? [`--model=${model}`] : []),
      // A command that matches an "allow" rule runs outside the sandbox.
      ...(access.mode === 'unrestricted' ? [] : ['--ignore-rules']),
      ...(resume ? ['resume', '--', resume] : []),
      '-',
    ],
    // The sandbox leaves TMPDIR writable, and the shared one may hold other runs' files.
    env: access.mode === 'edit' ? { TMPDIR: request.tempDir ?? context.scratchDir } : {},
    stdin: prompt,
  };
}
