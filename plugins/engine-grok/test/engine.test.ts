import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, invocationOf, writeFiles } from '@atris/testkit';
import { afterEach, beforeEach, expect, test } from 'vitest';
import engine from '../src/index.ts';

let sandbox;
beforeEach(() => {
  sandbox = createSandbox();
});
afterEach(() => sandbox.dispose());

const edit = { mode: 'edit', commands: [] };
const invoke = (request, context) => invocationOf(engine, sandbox, request, context);

test('keeps the prompt out of the arguments, and a model or session from being read as a flag', () => {
  const { args } = invoke({ model: '--yolo', resume: '--yolo' });
  expect(args.filter((arg) => arg.includes('--yolo'))).toEqual(['--model=--yolo', '--resume=--yolo']);
  expect(args.join()).not.toContain('private');
});

test('sends the instruction files from the root down, but none that links out of the repository', () => {
  const { dir } = sandbox.repository({ 'AGENTS.md': 'From the root.', 'a/CLAUDE.md': 'From a.', 'a/b/file': '' });
  writeFiles(sandbox.home, { secret: 'A secret.' });
  symlinkSync(join(sandbox.home, 'secret'), join(dir, 'a/b/AGENTS.md'));
  const agent = invoke({ cwd: join(dir, 'a/b'), access: edit }).files['agent.md'];
  expect(agent).toMatch(/From the root.*From a/s);
  expect(agent).not.toContain('A secret.');
});

test.each([
  ['grok 4.7', 'grok-4.7'],
  ['Grok 4.7 fast', 'grok-4.7-build-fast'],
  ['grok-4.7-build-fast', 'grok-4.7-build-fast'],
  ['grok-4-fast', 'grok-4-fast'],
  ['my-own-model', 'my-own-model'],
])('the model %s is sent as %s', (name, id) => {
  expect(engine.resolveModel(name)).toBe(id);
});
