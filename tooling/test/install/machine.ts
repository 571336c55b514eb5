import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { createSandbox } from '@atris/testkit';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { expect } from 'vitest';
import { npmEnvironment } from '../../scripts/npm-environment.js';

/**
 * A user's machine with no agent and no atris, and its own HOME and npm prefix. The `@atris` scope leads to
 * `registry`, or else to an empty one, so that no package of that name can come from anywhere else.
 */
export async function createMachine(registry?) {
  const sandbox = createSandbox();
  const prefix = join(sandbox.root, 'prefix');
  mkdirSync(join(prefix, 'lib'), { recursive: true });
  const env = {
    ...npmEnvironment(),
    ...sandbox.env,
    PATH: [join(prefix, 'bin'), sandbox.bin].join(delimiter),
    npm_config_prefix: prefix,
    npm_config_logs_dir: join(sandbox.root, 'npm-logs'),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    'npm_config_@atris:registry': registry ?? (await emptyRegistry()),
  };
  /** Rejects, with the output, unless the command succeeds. */
  const run = (command, args, { cwd = sandbox.home, env: more = {} } = {}) =>
    execa(command, args, { cwd, env: { ...env, ...more }, extendEnv: false, stdin: 'ignore' });
  const json = async (args, cwd?) => JSON.parse((await run('atris', [...args, '--json'], { cwd })).stdout);

  return {
    ...sandbox,
    run,
    json,
    mcpServer: () => new StdioClientTransport({ command: 'atris', args: ['mcp'], cwd: sandbox.home, env }),
    listed: async (id, cwd?) => (await json(['engine'], cwd)).engines.find((engine) => engine.id === id),
    project: (name) => sandbox.repository({ 'package.json': '{}\n', '.gitignore': 'node_modules\n' }, name).dir,
  };
}

/** npm asks after packages that it turns out not to need, and would retry a closed port for minutes. */
async function emptyRegistry() {
  const server = createServer((_request, response) => response.writeHead(404).end());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** The demo lands a fix, and every adapter that was packed is listed, and is found through MCP too. */
export async function expectWorkingAtris(machine, packages) {
  expect(JSON.stringify(await machine.json(['demo']))).toContain('"outcome":"merged"');
  expect(await machine.json(['schema'])).toHaveProperty('properties.verify');
  const adapters = packages.map(({ name }) => name).filter((name) => name.startsWith('@atris/engine-'));
  const { engines } = await machine.json(['engine']);
  expect(new Set(engines.map((engine) => engine.package))).toEqual(new Set(adapters));

  const client = new Client({ name: 'test', version: '0' });
  await client.connect(machine.mcpServer());
  const { content } = await client.callTool({ name: 'ask', arguments: { prompt: 'hi', engine: 'claude' } });
  await client.close();
  expect(content[0].text).toMatch(/not installed/);
}
