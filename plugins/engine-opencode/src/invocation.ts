import { join } from 'node:path';
import { AtrisError, type EngineRequest, type Invocation, type RunContext } from '@atris/core';
import { AGENTS, restrictedConfig } from './config.ts';
import { findPlugins, instructionFiles } from './project-files.ts';

const NOTE_FILE = 'project.md';

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { model, effort, resume, prompt } = request;
  const access = accessFor(request, context);
  return {
    ...access,
    args: [
      'run',
      '--format=json',
      // Retries show in the log alone.
      '--print-logs',
      '--log-level=ERROR',
      ...access.args,
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--variant=${effort}`] : []),
      // A session with no title costs a model call to get one.
      resume ? `--session=${resume}` : '--title=atris',
    ],
    stdin: prompt,
  };
}

function accessFor({ access, cwd }: EngineRequest, { env, scratchDir }: RunContext): Invocation {
  // Without `--dir`, opencode follows $PWD.
  if (access.mode === 'unrestricted') return { args: [`--dir=${cwd}`, '--auto'] };

  // opencode imports the plugins of the folder it starts in, whatever `--pure` and the variable below say.
  // A question can be answered from outside that folder. Edits and commands cannot.
  const plugins = findPlugins(cwd, env.HOME);
  if (plugins && access.mode === 'edit') {
    const reason = `opencode would run the plugins in ${plugins}, which no permission limits.`;
    throw new AtrisError('no-engine', `${reason} Build with another engine, or pass --yolo if you trust them.`);
  }
  const instructions = [...instructionFiles(cwd, env.HOME), ...(plugins ? [join(scratchDir, NOTE_FILE)] : [])];
  const config = restrictedConfig({
    access,
    instructions,
    cwd,
    startsOutside: plugins !== undefined,
    userConfig: env.OPENCODE_CONFIG_CONTENT,
  });
  const note = `The project is in ${cwd}, not in the working directory. Give every tool an absolute path inside it.\n`;
  return {
    args: [`--dir=${plugins ? scratchDir : cwd}`, `--agent=${AGENTS[access.mode]}`],
    env: { OPENCODE_DISABLE_PROJECT_CONFIG: '1', OPENCODE_CONFIG_CONTENT: config },
    files: plugins ? { [NOTE_FILE]: note } : {},
  };
}
