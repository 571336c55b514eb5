import { join } from 'node:path';
import type { EngineRequest, Invocation, RunContext } from '@atris/core';
import { setupFor } from './session-setup.ts';

const HEADLESS = ['-p', '--output-format=stream-json', '--verbose', '--include-partial-messages'];
const SETTINGS_FILE = 'claude-settings.json';

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { prompt, resume } = request;
  const { mode, tools, settings, settingSources, flags, env } = setupFor(request);
  return {
    // Each value is joined to its flag, so that none can be read as a flag itself.
    args: [
      ...HEADLESS,
      `--permission-mode=${mode}`,
      ...(tools ? [`--tools=${tools.join(',')}`] : []),
      ...(settingSources ? [`--setting-sources=${settingSources.join(',')}`] : []),
      ...Object.entries(flags).map(([name, value]) => (value === null ? `--${name}` : `--${name}=${value}`)),
      `--settings=${join(context.scratchDir, SETTINGS_FILE)}`,
      ...(resume ? [`--resume=${resume}`] : []),
    ],
    env,
    // A leading slash starts a built-in command, even with --disable-slash-commands.
    stdin: prompt.startsWith('/') ? ` ${prompt}` : prompt,
    files: { [SETTINGS_FILE]: JSON.stringify(settings) },
  };
}
