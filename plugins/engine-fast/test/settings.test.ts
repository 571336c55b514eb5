import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import fast from '../src/index.ts';
import { project, serve } from './setup.ts';

const endpoint = 'http://127.0.0.1/v1';

test('with no endpoint, it shows a line of settings for each kind of server', () => {
  const advice = fast.inProcess.missing({}, { OPENAI_API_KEY: 'other', OPENAI_BASE_URL: endpoint });
  const lines = [...advice.matchAll(/^ {2}(.+?): (\{.*)$/gm)];
  expect(lines.map(([, name]) => name)).toEqual(['Ollama', 'LM Studio', 'llama.cpp', 'a hosted service']);
  for (const [, , line] of lines) {
    expect(fast.inProcess.missing(JSON.parse(line).engines.fast, { OPENROUTER_API_KEY: 'dummy' })).toBeUndefined();
  }
});

test.each([
  [{ endpoint: 'localhost:11434' }, {}, 'engines.fast.endpoint in ~/.atris/settings.json is not an http'],
  [{ endpoint }, { ATRIS_FAST_ENDPOINT: 'nonsense' }, 'ATRIS_FAST_ENDPOINT is not an http'],
  [{ endpoint: 'http://me:secret@127.0.0.1' }, {}, 'user name or password'],
  [{ endpoint, apiKeyEnv: 'MY_KEY' }, {}, 'MY_KEY is not set'],
  [{ endpoint, apiKeyEnv: 'sk-secret' }, {}, 'not the key itself'],
  [{ endpoint }, { ATRIS_FAST_API_KEY: 'secret\nline' }, 'line break'],
])('reports %j with %j', (config, env, problem) => {
  expect(fast.inProcess.missing(config, env)).toContain(problem);
  expect(fast.inProcess.missing(config, env)).not.toContain('secret');
});

test('the request beats the environment, which beats the settings', async () => {
  const { run } = project();
  const config = { apiKeyEnv: 'MY_KEY' };
  const env = { MY_KEY: 'named', ATRIS_FAST_MODEL: 'medium', ATRIS_FAST_API_KEY: 'own' };
  const sent = async (options) => {
    const [{ model, headers }] = (await run([], options)).requests;
    return [model, headers.authorization];
  };
  expect(await sent({ env: { OPENAI_API_KEY: 'other' } })).toEqual(['small', undefined]);
  expect(await sent({ config, env: { MY_KEY: 'named' } })).toEqual(['small', 'Bearer named']);
  expect(await sent({ config, env })).toEqual(['medium', 'Bearer own']);
  expect(await sent({ config, env, model: 'large' })).toEqual(['large', 'Bearer own']);
});

test('says how to name a model', async () => {
  const result = await project().run([], { config: { model: undefined } });
  expect(result).toMatchObject({ status: 'unavailable', message: expect.stringContaining('ATRIS_FAST_MODEL') });
});

test('lists the models of the endpoint', async () => {
  const { url, requests } = await serve((response) => response.end('{"data":[{"id":"a"},{"id":"b"},{}]}'));
  const env = { ATRIS_FAST_ENDPOINT: `${url}/v1/?version=2`, ATRIS_FAST_API_KEY: 'dummy' };
  expect(await fast.listModels({ config: { endpoint: `${url}/other` }, env })).toEqual(['a', 'b']);
  expect(requests).toMatchObject([{ url: '/v1/models?version=2', headers: { authorization: 'Bearer dummy' } }]);
});

test.each([
  ['gpt-4o', 'gpt-4o-2024-08-06', true],
  ['qwen3', 'qwen3:latest', true],
  ['openai/gpt-4o', 'gpt-4o', true],
  ['mistral-small-latest', 'mistral-small-2506', true],
  ['Coder-Q4.gguf', '/models/coder-q4.gguf', true],
  ['gpt-4o', 'gpt-4o-mini', false],
  ['qwen3:8b', 'qwen3:32b', false],
  ['gpt-4o-2024-05-13', 'gpt-4o-2024-08-06', false],
])('%s answered by %s is the same model: %s', (asked, used, same) => {
  expect(fast.isSameModel(asked, used)).toBe(same);
});

test('loading the adapter loads no library but core', () => {
  const hook = `export function resolve(name, context, next) {
    if (/^(ai$|@ai-sdk|zod|ignore)/.test(name)) throw new Error(name);
    return next(name, context);
  }`;
  const program = `import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log((await import('${new URL('../dist/index.js', import.meta.url)}')).default.id);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' })).toBe('fast\n');
});
