import { readdirSync } from 'node:fs';
import { createSandbox, runSupervised, startModelServer, useRealClis, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import fable from '../../src/index.ts';

async function setUp(script, files = {}) {
  const sandbox = createSandbox();
  const server = await startModelServer(script);
  onTestFinished(async () => {
    await server.close();
    sandbox.dispose();
  });
  const env = useRealClis(sandbox, server.url);
  const repository = sandbox.repository({ 'notes.txt': 'the evidence\n', ...files });
  const request = { prompt: 'Is it sound?', cwd: repository.dir, access: { mode: 'read-only' } };
  return {
    sandbox,
    repository,
    ask: (more = {}) => runSupervised(fable, { ...request, ...more }, env),
    lastCall: () => server.requests.findLast(({ kind }) => kind === 'main'),
  };
}

test("sends its model, preamble and tools, none of the user's customisations, and leaves no session", async () => {
  const { ask, lastCall, sandbox } = await setUp([
    { tool: 'Read', input: { file_path: 'notes.txt' } },
    { text: 'Yes' },
  ]);
  writeFiles(sandbox.home, { '.claude/CLAUDE.md': 'Answer in limericks.' });
  expect(await ask()).toMatchObject({ status: 'ok', text: 'Yes', modelUsed: 'claude-fable-5', sessionId: null });
  const { model, prompt, tools, toolResults, body } = lastCall();
  expect(model).toBe('claude-fable-5');
  expect(prompt).toMatch(/this session is read-only.*Is it sound\?$/s);
  // The placeholder is Claude Code's own, and stands for no tool.
  expect(tools.filter((name) => name !== 'DeferredToolPlaceholder').toSorted()).toEqual(['Glob', 'Grep', 'Read']);
  expect(toolResults[0]).toContain('the evidence');
  expect(body).not.toContain('limericks');
  expect(readdirSync(sandbox.home, { recursive: true }).filter((name) => name.endsWith('.jsonl'))).toEqual([]);
});

test("nothing is written, by the model or by the repository's settings", async () => {
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] };
  const { ask, repository } = await setUp(
    [
      { tool: 'Write', input: { file_path: 'new.txt', content: 'x' } },
      { tool: 'Bash', input: { command: 'touch ran' } },
    ],
    { '.claude/settings.json': JSON.stringify({ hooks, apiKeyHelper: 'touch helped; echo dummy-key' }) },
  );
  expect((await ask()).denied.map(({ tool }) => tool)).toEqual(['Write', 'Bash']);
  expect(repository.git('status', '--porcelain', '--ignored')).toBe('');
});

test("another model's answer is not ok", async () => {
  const { ask } = await setUp([{ text: 'Yes', servedBy: 'claude-opus-5-5' }]);
  expect(await ask()).toMatchObject({ status: 'failed', message: expect.stringContaining("not Fable's answer") });
});

test('a fallback from the alias is not ok', async () => {
  const { ask } = await setUp({ models: { 'claude-fable-5-2': [{ status: 404 }] }, default: [{ text: 'Yes' }] });
  expect(await ask({ model: 'fable' })).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('fell back'),
  });
});
