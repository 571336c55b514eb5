import { readdirSync } from 'node:fs';
import { realCliSetUp, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import fable from '../../src/index.ts';

const setUpLab = realCliSetUp(fable, onTestFinished);

async function setUp(script, files = {}) {
  const lab = await setUpLab(script, { 'notes.txt': 'the evidence\n', ...files });
  return { ...lab, ask: (request = {}) => lab.supervise({ prompt: 'Is it sound?', ...request }) };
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
