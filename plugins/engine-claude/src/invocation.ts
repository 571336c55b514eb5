import { join } from 'node:path';
import type { EngineRequest, Invocation, RunContext } from '@atris/core';
import { instructionsFor } from './instructions.ts';
import { permissionsFor } from './permissions.ts';

const HEADLESS = ['-p', '--output-format=stream-json', '--verbose', '--include-partial-messages'];
const SETTINGS_FILE = 'claude-settings.json';

export function invoke({ prompt, cwd, access, model, effort, resume }: EngineRequest, context: RunContext): Invocation {
  const { args, settings } = permissionsFor(access);
  const isolation = access.mode === 'unrestricted' ? { args: [] } : withoutProjectSettings(cwd);
  return {
    // Each value is joined to its flag, so that none can be read as a flag itself.
    args: [
      ...HEADLESS,
      ...args,
      ...isolation.args,
      `--settings=${join(context.scratchDir, SETTINGS_FILE)}`,
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--effort=${effort}`] : []),
      ...(resume ? [`--resume=${resume}`] : []),
    ],
    env: isolation.env,
    // A leading slash starts a built-in command, even with --disable-slash-commands.
    stdin: prompt.startsWith('/') ? ` ${prompt}` : prompt,
    files: { [SETTINGS_FILE]: JSON.stringify(settings) },
  };
}

/** `--safe-mode` would not do: it still runs a repository's `apiKeyHelper` and applies its `env`. */
function withoutProjectSettings(cwd: string): Pick<Invocation, 'args' | 'env'> {
  const { args, env } = instructionsFor(cwd);
  return { args: ['--setting-sources=user', '--strict-mcp-config', '--disable-slash-commands', ...args], env };
}
