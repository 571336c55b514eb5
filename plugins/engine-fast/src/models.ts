import type { Machine } from '@atris/core';
import { missing, readSettings, urlOf } from './settings.ts';

const LIST_TIMEOUT_MS = 10_000;
const SNAPSHOT = /[-@](?:\d{4}-\d{2}-\d{2}|\d{8}|\d{4})$/;

/** Servers add or drop a provider, a folder, `:latest` or a date. Two different dates are two models. */
export function isSameModel(asked: string, used: string): boolean {
  const [wanted, got] = [plainName(asked), plainName(used)];
  return wanted === got || wanted === got.replace(SNAPSHOT, '');
}

function plainName(id: string): string {
  return id
    .toLowerCase()
    .replace(/^.*[/\\]/, '')
    .replace(/(?:[:-]latest|\.gguf)$/, '');
}

export async function listModels({ config = {}, env }: Machine): Promise<string[]> {
  const problem = missing(config, env);
  if (problem) throw new Error(problem);
  const { endpoint, key } = readSettings(config, env);
  const response = await fetch(urlOf(endpoint, '/models'), {
    headers: key ? { authorization: `Bearer ${key}` } : {},
    signal: AbortSignal.timeout(LIST_TIMEOUT_MS),
  }).catch(() => {
    throw new Error(`Cannot connect to ${urlOf(endpoint, '')}; start that server, or correct the endpoint.`);
  });
  if (!response.ok) throw new Error(`The endpoint answered HTTP ${response.status} when asked for its models.`);
  const menu = (await response.json()) as { data?: unknown } | null;
  // Ollama sends `data: null` when it has no models.
  const models: ({ id?: unknown } | null)[] = Array.isArray(menu?.data) ? menu.data : [];
  return models.map((model) => model?.id).filter((id) => typeof id === 'string');
}
