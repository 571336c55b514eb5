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

test("blanks a repository's variables, but not the user's own or a key", () => {
  const { dir } = sandbox.repository({
    '.env': 'GOOGLE_GEMINI_BASE_URL=x\nexport https_proxy = x\nDATABASE_URL: x\nGEMINI_API_KEY=x\nPATH=x\n',
    'sub/.gemini/.env': 'NODE_OPTIONS=x',
  });
  const cwd = join(dir, 'sub');
  const steering = {
    GOOGLE_GEMINI_BASE_URL: '',
    https_proxy: '',
    NODE_OPTIONS: '',
    GEMINI_CLI_TRUST_WORKSPACE: 'false',
  };
  expect(invoke({ cwd }).env).toEqual({ ...steering, DATABASE_URL: '' });
  expect(invoke({ cwd, access: edit }).env).toEqual(steering);
});

test('refuses to start where the CLI would not find the policy', () => {
  expect(() => invoke({}, { scratchDir: '/a,b' })).toThrow('comma');
});

test.each([
  ['auto', 'gemini-3.8-flash', true],
  ['flash', 'gemini-3.8-flash', true],
  ['flash', 'gemini-3.5-flash-lite', false],
  ['gemini-3.1-pro-preview', 'gemini-3.1-pro-preview-customtools', true],
  ['gemini-3.5-flash', 'gemini-3.8-flash', false],
])('%s answered by %s is the same model: %s', (asked, used, isSame) => {
  expect(engine.isSameModel(asked, used)).toBe(isSame);
});

test('reads a model name as people write it', () => {
  expect(['Gemini 3.8 Flash', 'pro'].map(engine.resolveModel)).toEqual(['gemini-3.8-flash', 'pro']);
});

const credentials = { 'oauth_creds.json': '{}' };
const selects = (type) => ({
  'settings.json': `// "selectedType": "old"\n{"security":{"auth":{"selectedType":"${type}"}}}`,
});

test.each([
  ['login', { ...selects('oauth-personal'), ...credentials }],
  ['none', selects('oauth-personal')],
  ['none', credentials],
  ['configured', { ...selects('vertex-ai'), ...credentials }],
])('the login state is %s with %j', async (state, files) => {
  writeFiles(join(sandbox.home, '.gemini'), files);
  expect(await engine.login.check({ env: sandbox.env })).toBe(state);
});
