import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { refusingUrl, startModelServer } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { FAILING_PROJECT, setUp } from './support.ts';

async function withFast(script, files = FAILING_PROJECT) {
  const machine = setUp(files);
  const server = await startModelServer(script);
  onTestFinished(server.close);
  machine.settings({ engines: { fast: { endpoint: `${server.url}/v1`, model: 'small' } } });
  const chat = async (options = {}) => {
    const { stdout, exitCode } = await machine.atris(['chat', '--print', 'Where is it?'], options);
    return { ...JSON.parse(stdout), exitCode };
  };
  return { ...machine, server, chat };
}

const write = (path) => ({ write: { path, content: '42\n' } });

test('completes a build, and its tools refuse to leave the folder', async () => {
  const script = [
    write('answer.txt'),
    write('../outside'),
    write('home/outside'),
    { shell: 'sh check.sh && echo passed' },
    { text: 'Fixed.' },
  ];
  const { json, repo, sandbox, read, hasNote, server } = await withFast(script);
  symlinkSync(sandbox.home, join(repo.dir, 'home'));
  repo.git('add', 'home');
  repo.git('commit', '-qm', 'Link');
  const [task] = (await json(['build', 'fix', '--verify', 'sh check.sh && echo passed'])).tasks;
  expect(task).toMatchObject({
    outcome: 'merged',
    runs: [{ engine: 'fast', lane: 'in-process', usage: { inputTokens: 500, costUsd: null } }],
  });
  expect([read('answer.txt'), task.runs[0].denied.length, hasNote('home/outside')]).toEqual(['42\n', 2, false]);
  expect(server.requests.at(-1).toolResults.at(-1)).toContain('passed');
});

test('a citation that does not exist is flagged', async () => {
  const text =
    'See `answer.txt:1`, answer.txt:2, [src/gone.ts:3](x) and check.sh:1-9, not http://localhost:8080/a.js:7, example.com:443 or 10:30.';
  const { json } = await withFast([{ text }]);
  const { missingCitations, stderr } = await json(['ask', 'Where?']);
  expect(missingCitations).toEqual(['answer.txt:2', 'src/gone.ts:3', 'check.sh:1-9']);
  expect(stderr).toContain('These citations do not exist: answer.txt:2');
});

test('chat --print gives one JSON object, on failure too', async () => {
  const answering = await withFast([{ text: 'At answer.txt:1.' }]);
  expect(await answering.chat()).toMatchObject({
    ok: true,
    model: 'atris:fast',
    output: 'At answer.txt:1.',
    durationMs: expect.any(Number),
    exitCode: 0,
  });
  const refusing = await withFast([{ status: 401 }]);
  expect(await refusing.chat()).toMatchObject({ ok: false, output: '', error: expect.any(String), exitCode: 3 });
});

test('chat needs a workspace, under an allowed root where those are set', async () => {
  const { chat, atris, settings, sandbox, repo, server } = await withFast([{ text: 'Here.' }], { a: '' });
  expect(await chat()).toMatchObject({ ok: false, error: expect.stringContaining('Run atris init'), exitCode: 1 });
  await atris(['init']);
  for (const allowedRoots of [[], [sandbox.home], [repo.dir.slice(0, -2)]]) {
    settings({ allowedRoots });
    expect(await chat()).toMatchObject({ ok: false, error: expect.stringContaining('allowed workspace root') });
  }
  expect(server.requests).toEqual([]);
  settings({ allowedRoots: [sandbox.root] });
  expect((await chat()).ok).toBe(true);
});

test("with no endpoint, doctor shows how to set one, and a project's endpoint is ignored", async () => {
  const { atris } = setUp({
    'atris/settings.json': JSON.stringify({ engines: { fast: { endpoint: 'http://127.0.0.1:1/v1', model: 'x' } } }),
  });
  const { stdout, exitCode } = await atris(['engine', 'doctor', 'fast']);
  expect(stdout).toMatch(/Ollama.*LM Studio.*llama\.cpp.*hosted/is);
  expect(exitCode).toBe(3);
});

test('a true citation is not flagged, whatever its path holds', async () => {
  const paths = ['app/(auth)/[id].tsx', 'src/$id.tsx', 'my docs/é.md'];
  const text = `${paths.map((path) => `See ${path}:1 (\`${path}:1\`).`).join(' ')} Not ../home/.gitconfig:1 or src/$id.tsx:9-1.`;
  const { json } = await withFast([{ text }], Object.fromEntries(paths.map((path) => [path, 'one\n'])));
  expect((await json(['ask', 'Where?'])).missingCitations).toEqual(['../home/.gitconfig:1', 'src/$id.tsx:9-1']);
});

test('doctor reports an endpoint that is down', async () => {
  const env = { ATRIS_FAST_ENDPOINT: `${await refusingUrl()}/v1`, ATRIS_FAST_MODEL: 'small' };
  const { engines } = await setUp().json(['engine', 'doctor', 'fast'], { env });
  expect(engines).toMatchObject([
    { ready: false, problems: [expect.stringContaining(`Cannot connect to ${env.ATRIS_FAST_ENDPOINT}`)] },
  ]);
});
