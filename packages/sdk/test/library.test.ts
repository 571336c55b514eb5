import { defineEngine } from '@atris/core';
import { createSandbox, writeFiles } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createAtris } from '../src/index.ts';

/** An engine whose program is a shell script, and which keeps the requests that it gets. */
function scripted(id, script, { login = undefined, shell = 'allowlist', binary = 'sh' } = {}) {
  const requests = [];
  const engine = defineEngine({
    id,
    title: id,
    abilities: { enforcesReadOnly: true, shell },
    login: login && { keyVariables: ['WREN_KEY'], check: async () => login, fix: `${id} login` },
    cli: {
      binary,
      output: 'text',
      invoke(request) {
        requests.push(request);
        return { args: ['-c', script] };
      },
      createReader: () => ({}),
    },
  });
  return { ...engine, requests };
}

function setUp(files = { a: '' }) {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository(files);
  const open = (engines, { env = {}, settings = {} } = {}) => {
    writeFiles(sandbox.home, { '.atris/settings.json': JSON.stringify(settings) });
    const atris = createAtris({ cwd: repo.dir, env: { ...sandbox.env, ...env }, engines });
    onTestFinished(() => atris.close());
    return atris;
  };
  return { repo, open };
}

test('with no name, the engine is that of the environment, else the switched one, else the first that is ready', async () => {
  const { open } = setUp();
  const engines = [
    scripted('absent', '', { binary: 'no-such-program' }),
    scripted('out', 'echo hi', { login: 'none' }),
    scripted('ready', 'echo hi', { login: 'login' }),
    scripted('last', 'echo hi'),
  ];
  const used = async (env = {}) => (await open(engines, { env }).ask('hi')).engine;
  expect(await used()).toBe('ready');
  await open(engines).switchEngine('LAST');
  expect([await used(), await used({ ATRIS_ENGINE: 'out' })]).toEqual(['last', 'out']);
  await expect(open(engines).switchEngine('absent')).rejects.toMatchObject({ exitCode: 3 });
  await open(engines).switchEngine(null);
  expect(await used()).toBe('ready');
  expect(await open(engines).ask('hi', { engine: 'absent' })).toMatchObject({
    engine: 'absent',
    status: 'unavailable',
  });
  await expect(open(engines.slice(0, 2)).ask('hi')).rejects.toThrow(
    'out: unavailable, Not logged in. Log in: out login',
  );
});

test.each([
  ['login', undefined, 'login', 'unset'],
  ['login', 'api-key', 'api-key', 'set'],
  ['none', undefined, 'api-key', 'set'],
  ['configured', undefined, 'api-key', 'set'],
  ['unknown', 'login', 'login', 'unset'],
])('with a key in the shell, the state %s and the setting %s bill the %s', async (login, choice, billing, text) => {
  const wren = scripted('wren', 'test -n "$WREN_KEY" && echo set || echo unset', { login });
  const atris = setUp().open([wren], {
    env: { WREN_KEY: 'dummy-key' },
    settings: { engines: { wren: { billing: choice } } },
  });
  expect(await atris.ask('hi', { engine: 'wren' })).toMatchObject({ billing, text });
  expect(await atris.doctor()).toMatchObject([{ billing }]);
});

test('doctor gives each fix and sends no prompt, unless asked for a smoke test', async () => {
  const engines = [
    scripted('out', '', { login: 'none' }),
    scripted('good', 'echo OK'),
    scripted('stale', 'echo Unauthorized >&2; exit 1', { login: 'login' }),
  ];
  const atris = setUp().open(engines);
  expect((await atris.doctor()).map(({ problems }) => problems)).toEqual([
    ['Not logged in. Log in: out login'],
    [],
    [],
  ]);
  expect(engines.flatMap(({ requests }) => requests)).toEqual([]);
  expect(await atris.doctor({ smoke: true })).toMatchObject([
    { smoke: null },
    { ready: true, smoke: { status: 'ok' } },
    { ready: false, smoke: { status: 'auth' }, problems: [expect.stringContaining('stale login')] },
  ]);
});

describe('what a build may run', () => {
  const allowedIn = async (open, options = {}) => {
    const wren = scripted('wren', 'true');
    await open([wren], options).build({ work: 'fix' }, { verify: 'make && make test', ...options });
    const { access } = wren.requests[0];
    return access.commands?.map(({ command, anyArguments }) => command + (anyArguments ? ' *' : '')) ?? access.mode;
  };

  test('is the check, a look at git, and the rules of the machine', async () => {
    const allowed = await allowedIn(setUp().open, {
      settings: { permissions: { allow: ['Bash(npm run:*)', 'ruff check'] } },
    });
    expect(allowed.filter((command) => !/^(git (status|diff|log)|cd \/)[^*]*$/.test(command))).toEqual([
      'make && make test',
      'make',
      'make test',
      'npm run *',
      'ruff check',
    ]);
  });

  test("includes the project's rules only while they are as the user trusted them", async () => {
    const rules = (...allow) => ({ 'atris/settings.json': JSON.stringify({ permissions: { allow } }) });
    const { open, repo } = setUp(rules('lint'));
    const notices = [];
    expect(await allowedIn(open, { onEvent: ({ message }) => void notices.push(message) })).not.toContain('lint');
    expect(notices.join()).toContain('atris trust');
    await open([]).trust();
    expect(await allowedIn(open)).toContain('lint');
    repo.commit(rules('lint', 'curl *'));
    expect((await allowedIn(open)).join()).not.toMatch(/lint|curl/);
  });

  test.each([true, false])('includes the everyday commands if the one offer is accepted: %s', async (accept) => {
    const { open } = setUp({ 'package.json': '{}' });
    let offers = 0;
    const offerEveryday = async () => {
      offers += 1;
      return accept;
    };
    for (const _ of [1, 2]) expect((await allowedIn(open, { offerEveryday })).includes('npm run *')).toBe(accept);
    expect(offers).toBe(1);
    await open([]).allowEverydayCommands(!accept);
    expect((await allowedIn(open)).includes('npm run *')).toBe(!accept);
  });

  test('is anything only with consent, which an engine without limits needs', async () => {
    const { open } = setUp();
    expect(await allowedIn(open, { yolo: true })).toBe('unrestricted');
    expect(await allowedIn(open, { settings: { engines: { wren: { unrestricted: true } } } })).toBe('unrestricted');
    await expect(open([scripted('wild', 'true', { shell: 'unrestricted' })]).build({ work: 'fix' })).rejects.toThrow(
      'pass --yolo',
    );
  });
});

test('a diff of a path outside the project is refused', async () => {
  await expect(setUp().open([]).checkout.diff('..')).rejects.toMatchObject({
    code: 'usage',
    message: '.. is outside this project.',
  });
});
