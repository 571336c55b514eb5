import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type AcpLane,
  AtrisError,
  asPlainPrompt,
  type EngineRequest,
  type Environment,
  projectFolders,
} from '@atris/core';
import { createAcpReader } from './acp-reader.ts';
import { envFilesIn } from './env-files.ts';
import { launchFor } from './invocation.ts';
import { ACCOUNT_FILE, GOOGLE_ACCOUNT, methodFrom } from './login.ts';
import { readSettings, SETTINGS_FILE, selectedMethod, userHome } from './settings.ts';

const USER_FILES = [SETTINGS_FILE, ACCOUNT_FILE, 'gemini-credentials.json'];
// A limited run can use no MCP tool, and each session would start the user's servers again and never end them.
const NO_MCP_SERVERS = '--allowed-mcp-server-names=atris-none';

export const acp: AcpLane = {
  binary: 'gemini',
  avoid: ({ model }) => model && 'its agent does not say which model answered, so the named one could not be checked',
  // It cannot create a file through the client.
  usesOwnFiles: true,
  asksFirst: true,
  createReader: createAcpReader,

  invoke(request, context) {
    const { env } = context;
    const home = userHome(env) ?? '/';
    const userDir = join(home, '.gemini');
    const obstacle = obstacleToAccess(request, env, userDir) ?? obstacleToLogin(request, env, userDir);
    if (obstacle) throw new AtrisError('no-engine', `Over ACP, Gemini CLI ${obstacle}.`);

    const launch = launchFor(request, context);
    const isLimited = request.access.mode !== 'unrestricted';
    return {
      ...launch,
      args: ['--acp', ...launch.args, ...(isLimited ? [NO_MCP_SERVERS] : [])],
      carriesModel: true,
      // The model can switch the mode of a session that is then continued.
      modes: [isLimited ? 'default' : 'yolo'],
      // Here `$name` is a command too.
      prompt: asPlainPrompt(request.prompt, /^\s*[/$]/),
      dependsOn: [
        ...USER_FILES.map((name) => join(userDir, name)),
        ...envFilesIn([...projectFolders(request.cwd, env.HOME), home]),
        projectSettings(request),
        env.GOOGLE_APPLICATION_CREDENTIALS ?? join(home, '.config/gcloud/application_default_credentials.json'),
      ],
    };
  },
};

function obstacleToAccess(request: EngineRequest, env: Environment, userDir: string): string | undefined {
  const { mode } = request.access;
  if (mode === 'edit' && !request.askFirst)
    return 'names a command only when told to ask first, so a limited build needs its CLI';
  const path = projectSettings(request);
  const hasOwnSettings = path !== join(userDir, SETTINGS_FILE) && existsSync(path);
  // A session that opens over 10 s after the start reads the settings again, and by then the folder is trusted.
  if (mode !== 'unrestricted' && hasOwnSettings) return `would run the hooks and tools in ${path}`;

  const settings = readSettings(userDir) + (hasOwnSettings ? readSettings(join(request.cwd, '.gemini')) : '');
  if (/"(?:Before|After)Tool"/.test(settings)) return 'would skip the tool hooks in your settings';
  const hasSandbox = env.GEMINI_SANDBOX
    ? !/^(?:0|false)$/i.test(env.GEMINI_SANDBOX)
    : /"sandbox"\s*:\s*(?!\s|false)/.test(settings);
  return hasSandbox ? 'cannot start in its sandbox' : undefined;
}

function obstacleToLogin({ resume }: EngineRequest, env: Environment, userDir: string): string | undefined {
  const selected = selectedMethod(readSettings(userDir));
  if (selected === GOOGLE_ACCOUNT && !existsSync(join(userDir, ACCOUNT_FILE))) return 'would wait for you to sign in';
  if (selected) return undefined;
  // With none selected, it knows a gateway, and for a new session a key.
  const method = methodFrom(env);
  return method === 'gateway' || (!method && !resume) ? undefined : 'needs a login that its settings select';
}

function projectSettings({ cwd }: EngineRequest): string {
  return join(cwd, '.gemini', SETTINGS_FILE);
}
