import type { EngineConfig, Environment } from '@atris/core';

export const KEY_VARIABLE = 'ATRIS_FAST_API_KEY';

export interface Settings {
  endpoint: string;
  model: string | undefined;
  key: string | undefined;
}

const EXAMPLES: Record<string, EngineConfig> = {
  Ollama: { endpoint: 'http://localhost:11434/v1', model: '<a name from ollama list>' },
  'LM Studio': { endpoint: 'http://localhost:1234/v1', model: '<the id of the loaded model>' },
  'llama.cpp': { endpoint: 'http://localhost:8080/v1', model: '<the loaded file>.gguf' },
  'a hosted service': { endpoint: 'https://openrouter.ai/api/v1', model: '<model>', apiKeyEnv: 'OPENROUTER_API_KEY' },
};

const SET_UP = [
  'It needs an OpenAI-compatible endpoint and a model that can call tools.',
  'Add one of these to ~/.atris/settings.json:',
  ...Object.entries(EXAMPLES).map(([server, fast]) => `  ${server}: ${JSON.stringify({ engines: { fast } })}`),
  'llama.cpp answers with the name of its loaded file whatever is asked, so name that file as the model.',
  `Or set ATRIS_FAST_ENDPOINT, ATRIS_FAST_MODEL and, if there is a key, ${KEY_VARIABLE}.`,
].join('\n');

export function readSettings(config: EngineConfig, env: Environment): Settings {
  return {
    endpoint: env.ATRIS_FAST_ENDPOINT || config.endpoint || '',
    model: env.ATRIS_FAST_MODEL || config.model,
    key: env[KEY_VARIABLE]?.trim() || (config.apiKeyEnv && env[config.apiKeyEnv]?.trim()) || undefined,
  };
}

/** The model is not checked here, since a request may bring its own. */
export function missing(config: EngineConfig, env: Environment): string | undefined {
  const { endpoint, key } = readSettings(config, env);
  if (!endpoint) return SET_UP;

  // No value is quoted back: a misplaced key would end up in the log.
  const source = env.ATRIS_FAST_ENDPOINT ? 'ATRIS_FAST_ENDPOINT' : 'engines.fast.endpoint in ~/.atris/settings.json';
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    return `${source} is not an http or https URL. It should look like http://localhost:11434/v1.`;
  }
  if (url.username || url.password) return `${source} holds a user name or password. Put the key in ${KEY_VARIABLE}.`;
  if (key && /[^ -~]/.test(key)) return 'The key holds a line break or another character that HTTP cannot carry.';
  if (key || !config.apiKeyEnv) return undefined;
  return /^[A-Za-z_]\w*$/.test(config.apiKeyEnv)
    ? `${config.apiKeyEnv} is not set, and engines.fast.apiKeyEnv names it as the key. Export it, or remove that setting.`
    : 'engines.fast.apiKeyEnv must be the name of the variable that holds the key, not the key itself.';
}

/** A route under the endpoint. A query, such as an API version, stays at the end. */
export function urlOf(endpoint: string, route: string): string {
  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/\/*$/, route);
  return url.href;
}
