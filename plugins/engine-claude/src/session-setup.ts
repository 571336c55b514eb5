import type { EngineRequest } from '@atris/core';
import { type Flags, instructionsFor } from './instructions.ts';
import { type Permissions, permissionsFor } from './permissions.ts';

interface SessionSetup extends Permissions {
  /** Without this, the project's settings load too. */
  settingSources?: string[];
  flags: Flags;
  env?: Record<string, string>;
}

/** How Claude Code is set up for a request, on either lane. */
export function setupFor(request: EngineRequest): SessionSetup {
  const { cwd, access, model, effort } = request;
  const setup = { ...permissionsFor(request), flags: { ...(model && { model }), ...(effort && { effort }) } };
  if (access.mode === 'unrestricted') return setup;
  const { flags, env } = instructionsFor(cwd);
  return {
    ...setup,
    // `--safe-mode` would not do: it still runs a repository's `apiKeyHelper` and applies its `env`.
    settingSources: ['user'],
    flags: { 'strict-mcp-config': null, 'disable-slash-commands': null, ...flags, ...setup.flags },
    env,
  };
}
