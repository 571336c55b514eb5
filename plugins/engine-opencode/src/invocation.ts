import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AtrisError, type EngineRequest, type Invocation, type RunContext } from '@atris/core';
import { AGENTS, restrictedConfig } from './config.ts';
import { guardPlugin } from './guard.ts';
import { findPlugins, instructionFiles } from './project-files.ts';

const NOTE_FILE = 'project.md';
const GUARD_FILE = 'guard.mjs';

// Retries show in the log alone.
export const LOG_ARGS = ['--print-logs', '--log-level=ERROR'];

export const PLUGIN_ENV = {
  // It would leave atris's plugins out.
  OPENCODE_PURE: undefined,
  // Any plugin makes opencode wait for an npm install of its own, which offline retries for over a minute.
  npm_config_fetch_retries: '0',
};

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { model, effort, resume, prompt } = request;
  const access = accessFor(request, context);
  return {
    ...access,
    args: [
      'run',
      '--format=json',
      ...LOG_ARGS,
      ...access.args,
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--variant=${effort}`] : []),
      // A session with no title costs a model call to get one.
      resume ? `--session=${resume}` : '--title=atris',
    ],
    stdin: prompt,
  };
}

export function accessFor(
  { access, askFirst, cwd, resume }: EngineRequest,
  { env, scratchDir }: RunContext,
): Invocation {
  // Without `--dir`, opencode follows $PWD.
  if (access.mode === 'unrestricted') return { args: [`--dir=${cwd}`, '--auto'] };

  // opencode imports the plugins of the folder it starts in, whatever `--pure` and the variable below say.
  // A new question can be answered from outside. A build cannot, and a session is tied to its first folder.
  const projectPlugins = findPlugins(cwd, env.HOME);
  if (projectPlugins && (access.mode === 'edit' || resume)) {
    const reason = `opencode would run the plugins in ${projectPlugins}, which no permission limits.`;
    throw new AtrisError('no-engine', `${reason} Use another engine, or pass --yolo if you trust them.`);
  }
  const startsOutside = projectPlugins !== undefined;
  const note = `The project is in ${cwd}, not in the working directory. Give every tool an absolute path inside it.\n`;
  const guard = access.mode === 'edit' && access.commands.length > 0 && guardPlugin(access.commands);
  const config = restrictedConfig({
    access,
    askFirst,
    cwd,
    startsOutside,
    instructions: [...instructionFiles(cwd, env.HOME), ...(startsOutside ? [join(scratchDir, NOTE_FILE)] : [])],
    plugins: guard ? [pathToFileURL(join(scratchDir, GUARD_FILE)).href] : [],
    userConfig: env.OPENCODE_CONFIG_CONTENT,
  });
  return {
    args: [`--dir=${startsOutside ? scratchDir : cwd}`, `--agent=${AGENTS[access.mode]}`],
    env: {
      OPENCODE_DISABLE_PROJECT_CONFIG: '1',
      OPENCODE_CONFIG_CONTENT: config,
      ...(guard && PLUGIN_ENV),
    },
    files: { ...(startsOutside && { [NOTE_FILE]: note }), ...(guard && { [GUARD_FILE]: guard }) },
  };
}
