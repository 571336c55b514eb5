import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type AcpLane, AtrisError, asPlainPrompt, type EngineRequest, type Environment } from '@atris/core';
import { acpPlugin } from './acp-plugin.ts';
import { createAcpReader } from './acp-reader.ts';
import { AGENTS, parseUserConfig } from './config.ts';
import { type Config, readConfigs, referencedFiles } from './config-files.ts';
import { accessFor, LOG_ARGS, PLUGIN_ENV } from './invocation.ts';
import { findPlugins, projectConfigFiles } from './project-files.ts';
import { authFile, configFiles } from './user-files.ts';

const PLUGIN_FILE = 'acp.mjs';
// The agent also serves HTTP, and the user's config could open that to the network.
const SERVER_ARGS = ['--hostname=127.0.0.1', '--port=0', '--mdns=false'];

export const acp: AcpLane = {
  binary: 'opencode',
  usesOwnFiles: true,
  asksFirst: true,
  createReader: createAcpReader,

  invoke(request, context) {
    const { access, cwd, prompt } = request;
    const { env, scratchDir } = context;
    const ofProject = access.mode === 'unrestricted' ? projectConfigFiles(cwd, env.HOME) : [];
    const configs = readConfigs([...configFiles(env), ...ofProject]);
    const obstacle = obstacleTo(request, env, configs);
    if (obstacle) throw new AtrisError('no-engine', `Over ACP, opencode ${obstacle}.`);

    const limits = accessFor(request, context);
    const config = parseUserConfig(limits.env?.OPENCODE_CONFIG_CONTENT ?? env.OPENCODE_CONFIG_CONTENT);
    return {
      args: ['acp', ...LOG_ARGS, ...SERVER_ARGS],
      env: {
        ...limits.env,
        ...PLUGIN_ENV,
        OPENCODE_CONFIG_CONTENT: JSON.stringify({
          ...config,
          // A title costs a model call.
          agent: { ...config.agent, title: { disable: true } },
          plugin: [...(config.plugin ?? []), pathToFileURL(join(scratchDir, PLUGIN_FILE)).href],
        }),
        // Without one, any local program could run commands through that server. The folder's name is private.
        OPENCODE_SERVER_PASSWORD: sha256(scratchDir),
      },
      files: {
        ...limits.files,
        [PLUGIN_FILE]: acpPlugin(request),
        // Not in `dependsOn`: opencode rewrites its config files as it starts, so only their meaning may count.
        'config.sha256': sha256(JSON.stringify(configs)),
      },
      modes: access.mode === 'unrestricted' ? undefined : [AGENTS[access.mode]],
      prompt: asPlainPrompt(prompt),
      dependsOn: [authFile(env), ...configs.flatMap((each) => referencedFiles(each, env.HOME))],
    };
  },
};

function obstacleTo(request: EngineRequest, env: Environment, configs: readonly Config[]): string | undefined {
  const plugins = request.access.mode !== 'unrestricted' && findPlugins(request.cwd, env.HOME);
  if (plugins) return `would run the plugins in ${plugins}, which no permission limits`;
  if (/^(?:1|true)$/i.test(env.OPENCODE_PURE ?? '')) return 'needs a plugin, which OPENCODE_PURE forbids';
  // It would pass over the model that the user last picked, for one of its own provider's.
  const hasModel =
    request.model ||
    parseUserConfig(env.OPENCODE_CONFIG_CONTENT).model ||
    configs.some(({ settings }) => settings.model);
  return hasModel ? undefined : 'needs a model, from --model or from "model" in its config';
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
