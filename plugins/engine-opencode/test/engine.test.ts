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
  expect(args.filter((arg) => arg.includes('--yolo'))).toEqual(['--model=--yolo', '--session=--yolo']);
  expect(args.join()).not.toContain('private');
});

test.each([
  { '.opencode/plugin/a.ts': '' },
  { 'opencode.jsonc': '{ "plugin": ["a"] }' },
  { '.opencode/opencode.json': '{ "\\u0070lugins": ["a"] }' },
])('never starts in a repository with %j unless unrestricted', (files) => {
  const { dir } = sandbox.repository({ ...files, 'sub/file': '' });
  const cwd = `${dir}/sub`;
  expect(invoke({ cwd }).args).toContain('--dir=/scratch');
  expect(() => invoke({ cwd, access: edit })).toThrow('would run the plugins');
  expect(() => invoke({ cwd, resume: 'ses_1' })).toThrow('would run the plugins');
  expect(invoke({ cwd, access: { mode: 'unrestricted' } }).args).toContain(`--dir=${cwd}`);
});

test("plugins in the home folder are the user's own", () => {
  writeFiles(sandbox.home, { '.opencode/plugins/mine.js': '', 'notes/file': '' });
  const cwd = `${sandbox.home}/notes`;
  expect(invoke({ cwd }).args).toContain(`--dir=${cwd}`);
});

test("adds to the user's inline config, and refuses one that it cannot read", () => {
  const configWith = (OPENCODE_CONFIG_CONTENT) =>
    JSON.parse(invoke({}, { env: { OPENCODE_CONFIG_CONTENT } }).env.OPENCODE_CONFIG_CONTENT);
  const user = { agent: { mine: {} }, plugin: ['mine'], instructions: ['https://example.invalid/a,]'] };
  expect(configWith(JSON.stringify(user))).toMatchObject(user);
  expect(() => configWith('{')).toThrow('not valid JSON');
});
