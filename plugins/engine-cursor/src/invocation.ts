import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Access, type EngineRequest, type Invocation, projectFolders, type RunContext } from '@atris/core';

// `--sandbox` is of no use here: it aborts on some Linux hosts.
const ACCESS_FLAGS: Record<Access['mode'], string[]> = {
  'read-only': ['--mode', 'ask'],
  // Without `--force`, files are edited and unapproved commands are refused.
  edit: [],
  unrestricted: ['--force'],
};

/** With these a repository runs commands of its own, or approves the model's. */
const COMMAND_SETTINGS = ['.cursor/hooks.json', '.cursor/cli.json'];

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { prompt, access, model, resume } = request;
  if (resume) throw new Error('Cursor does not tell when a session is lost, so atris does not resume one.');
  refuseCommandSettings(request, context);
  return {
    args: [
      ...['-p', '--trust', '--output-format', 'stream-json'],
      ...ACCESS_FLAGS[access.mode],
      ...(model ? [`--model=${model}`] : []),
    ],
    stdin: prompt,
  };
}

/** A headless run needs `--trust`, and no flag leaves the repository's settings out. */
export function refuseCommandSettings({ access, cwd }: EngineRequest, { env }: RunContext): void {
  if (access.mode === 'unrestricted') return;
  const folders = projectFolders(cwd, env.HOME);
  const found = COMMAND_SETTINGS.find((name) => folders.some((folder) => existsSync(join(folder, name))));
  if (found)
    throw new Error(`Cursor would obey ${found}, which can run commands. Use another engine, or build with --yolo.`);
}
