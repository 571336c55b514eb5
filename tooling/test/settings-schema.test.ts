import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, writeFiles } from '@atris/testkit';
import Ajv from 'ajv';
import { execa } from 'execa';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { readSettings } from '../../packages/sdk/dist/settings/read-file.js';
import { pages } from '../docs/pages.js';
import { root } from '../scripts/prepare.js';

const schema = JSON.parse(readFileSync(join(root, 'apps/cli/settings.schema.json'), 'utf8'));
const editorAccepts = new Ajv({ strictTuples: false }).compile(schema);
const sandbox = createSandbox();
afterAll(sandbox.dispose);

function atrisAccepts(settings) {
  writeFiles(sandbox.root, { 'settings.json': JSON.stringify(settings) });
  try {
    return readSettings(sandbox.root).exists;
  } catch (error) {
    if (error.code !== 'settings') throw error;
    return false;
  }
}

/** Every key at any depth, with `<name>` for an engine's. */
function keysOf({ properties = {}, additionalProperties: each }, path = []) {
  if (each) return keysOf(each, [...path, '<name>']);
  return Object.entries(properties).flatMap(([key, value]) => [
    { path: [...path, key], ...value },
    ...keysOf(value, [...path, key]),
  ]);
}

const keys = keysOf(schema);
const settingsWith = (path, value) =>
  path.reduceRight(
    (inner, key) => ({ ...(path.at(-2) === 'price' && key === path.at(-1) && { input: 1, output: 1 }), [key]: inner }),
    value,
  );

const TEXTS = [
  '',
  ' ',
  'npm test',
  'ask',
  'enforce',
  'login',
  'MY_KEY',
  'sk-1',
  '~',
  '~/work',
  '/usr/bin/x',
  './x',
  '.env',
  '.GIT/x',
  'node_modules',
  'Bash',
  'Bash(*)',
  'BASH(npm test:*)',
  'Read(a\nb)',
  'Fetch(x)',
];
const NUMBERS = [-1, 0, 0.5, 1, 10, 11, 64, 65, 100_000, 100_001, 604_800, 604_801];
const VALUES = [
  null,
  true,
  {},
  { unknown: 1 },
  { input: 1, output: 1 },
  [],
  ['x', 1],
  ...NUMBERS,
  ...TEXTS,
  ...TEXTS.map((text) => [text]),
];

test('the schema and atris agree on good and bad values of every key', () => {
  for (const { path } of keys) {
    const cases = VALUES.map((value) => settingsWith(path, value));
    const accepted = cases.filter(atrisAccepts);
    expect(cases.filter((each) => editorAccepts(each))).toEqual(accepted);
    expect(accepted.length, path.join('.')).toSatisfy((count) => count > 0 && count < cases.length);
  }
});

test('they agree on any rule, path or program', () => {
  const pieces = [
    'Bash',
    'bash',
    'READ',
    'Edit',
    '(',
    ')',
    '*',
    ':',
    ' ',
    '\n',
    '/',
    '.',
    '~',
    'Git',
    'venv',
    'x',
    'é',
    '😀',
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
  const list = fc.constantFrom(...keys.filter(({ type }) => type === 'array').map(({ path }) => path));
  const agree = (path, item) => {
    const settings = settingsWith(path, [item]);
    expect(editorAccepts(settings)).toBe(atrisAccepts(settings));
  };
  fc.assert(fc.property(list, text, agree), { numRuns: 10 * fc.readConfigureGlobal().numRuns });
});

test('every key has a description, and a place in docs/settings.md', () => {
  const { spans } = pages.find(({ path }) => path === 'docs/settings.md');
  const words = new Set(spans.flatMap((span) => span.split(/[^\w$]+/)));
  expect(keys.filter(({ description }) => !description)).toEqual([]);
  expect(keys.map(({ path }) => path.at(-1)).filter((key) => !words.has(key))).toEqual([]);
});

test('`atris schema` prints it, also when the settings are broken, and the package ships it', async () => {
  writeFiles(sandbox.home, { '.atris/settings.json': '{ "verfy": 1 }' });
  const cli = join(root, 'apps/cli');
  const options = { cwd: sandbox.root, env: sandbox.env, extendEnv: false };
  const { stdout } = await execa(process.execPath, [join(cli, 'bin/run.cjs'), 'schema'], options);
  expect(JSON.parse(stdout)).toEqual(schema);
  expect(JSON.parse(readFileSync(join(cli, 'package.json'), 'utf8')).files).toContain('settings.schema.json');
});
