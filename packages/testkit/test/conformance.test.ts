import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineEngine, failure } from '@atris/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { assertConformance, checkConformance, createSandbox, writeFiles } from '../src/index.ts';

const MANIFEST = { name: 'atris-engine-wren', oclif: {}, atris: { contract: 1, engines: [{ id: 'wren' }] } };
const ZEROS = { inputTokens: 0, cachedInputTokens: 0, outputTokens: 0, costUsd: 0 };
const samples = {
  answer: { stdout: '{"say":"Hello"}\n{"done":"Hello"}\n', text: 'Hello' },
  failure: { stdout: '{"error":"No such model"}\n' },
  auth: { stdout: '{"error":"Not logged in"}\n', exitCode: 1 },
};

const text = (words) => ({ type: 'text', text: words });
const invoke = ({ prompt, access, model, effort, resume }) => ({
  args: [`--access=${access.mode}`, `--model=${model}`, `--effort=${effort}`, `--resume=${resume}`],
  stdin: prompt,
});
const read = ({ say, done, error }) =>
  [say && text(say), done && { type: 'finished' }, error && failure(error)].filter(Boolean);

const base = { id: 'wren', title: 'Wren', abilities: { enforcesReadOnly: true, shell: 'none', resumes: true } };
const cliEngine = (cli = {}) =>
  defineEngine({
    ...base,
    efforts: ['low', 'high'],
    cli: { binary: 'wren', output: 'json-lines', invoke, createReader: () => ({ json: read }), ...cli },
  });
const invoking = (change) =>
  cliEngine({ invoke: (request, context) => ({ ...invoke(request), ...change(request, context) }) });
const ignoring = (field, value?) => cliEngine({ invoke: (request) => invoke({ ...request, [field]: value }) });
const reading = (json, more = {}) =>
  cliEngine({ createReader: () => ({ json: (line) => json(line) ?? read(line), ...more }) });

function packageWith(manifest = {}, files = {}) {
  const { root, dispose } = createSandbox();
  onTestFinished(dispose);
  const entry = "import '@atris/core/schemas';\nexport * from './reader.js';\n";
  const json = JSON.stringify({ ...MANIFEST, ...manifest });
  writeFiles(root, { 'package.json': json, 'index.js': entry, 'reader.js': '', ...files });
  return root;
}

/** Each broken adapter must trip its own check, and no other. */
async function expectCaught(check, words, engine, options = {}) {
  const problems = await checkConformance(engine, { samples, packageDir: packageWith(), ...options });
  expect([...new Set(problems.map((problem) => problem.check))]).toEqual([check]);
  expect(problems[0].message).toMatch(words);
}

test('a sound adapter has no problems', async () => {
  expect(await checkConformance([cliEngine()], { samples, packageDir: packageWith() })).toEqual([]);
});

test('the asserting form names the engine, the check and the problem', async () => {
  await expect(assertConformance(ignoring('model'), { samples, packageDir: packageWith() })).rejects.toThrow(
    'wren [model] `request.model` does not reach the invocation.',
  );
});

test('a CLI adapter does not pass without samples', async () => {
  await expect(assertConformance(cliEngine(), { packageDir: packageWith() })).rejects.toThrow('needs `samples.answer`');
});

let calls = 0;
const plus = (request, ...args) => ({ args: [...invoke(request).args, ...args] });

test.each([
  ['contract', /contract is 2/, { ...cliEngine(), contract: 2 }],
  ['definition', /abilities.shell/, { ...cliEngine(), abilities: { enforcesReadOnly: true } }],
  ['definition', /YYYY-MM-DD/, { ...cliEngine(), models: [{ id: 'm', verified: 'today' }] }],
  ['definition', /`cli` needs/, cliEngine({ output: 'xml' })],
  ['prompt', /in the arguments/, invoking((request) => plus(request, request.prompt))],
  ['prompt', /whole prompt/, invoking(({ prompt }) => ({ stdin: prompt.slice(0, 100_000) }))],
  ['prompt', /whole prompt/, invoking(({ prompt }) => ({ stdin: prompt.replaceAll('`', '') }))],
  ['model', /does not reach/, ignoring('model')],
  ['model', /reads as a flag/, invoking((request) => plus(request, '--model', request.model ?? ''))],
  ['session', /does not reach/, ignoring('resume')],
  ['session', /reads as a flag/, invoking((request) => plus(request, 'resume', request.resume ?? ''))],
  ['effort', /high gives the same invocation as low/, ignoring('effort')],
  ['effort', /same invocation as none/, { ...ignoring('effort'), efforts: ['low'] }],
  ['read-only', /exactly as an unrestricted/, ignoring('access', { mode: 'unrestricted' })],
  [
    'pure-invoke',
    /two invocations/,
    invoking(({ access }) => access.mode === 'edit' && { env: { CALL: String(calls++) } }),
  ],
  ['pure-invoke', /writes to disk/, invoking(({ cwd }) => writeFileSync(join(cwd, 'brief.md'), ''))],
  ['pure-invoke', /changes the request/, invoking((request) => void Object.assign(request, { seen: true }))],
  ['silence', /no output at all/, reading(() => {}, { end: () => [{ type: 'finished' }] })],
  ['answer', /"HelloHello"/, reading(({ done }) => done && [text(done), { type: 'finished' }])],
  ['answer', /not ok/, reading(({ done }) => done && [])],
  [
    'usage',
    /is 0.*reported none/,
    reading(({ done }) => done && [{ type: 'usage', usage: ZEROS }, { type: 'finished' }]),
  ],
  ['failure', /failure sample ends as ok/, reading(({ error }) => error && [{ type: 'finished' }])],
  ['failure', /comes out as an answer/, reading(({ error }) => error && [text(error), failure(error)])],
  ['failure', /auth sample ends as failed/, reading(({ error }) => error && [failure('It failed.')])],
  ['garbage', /Stray lines on stdout change/, reading(({ type }) => type && [text(type)])],
])('%s catches %s', (check, words, engine) => expectCaught(check, words, engine));

test.each([
  ['manifest', /does not look for "wren"/, { name: 'wren' }, {}],
  ['manifest', /oclif/, { oclif: undefined }, {}],
  ['manifest', /atris.contract/, { atris: { ...MANIFEST.atris, contract: 2 } }, {}],
  ['manifest', /lists \[robin\]/, { atris: { contract: 1, engines: [{ id: 'robin' }] } }, {}],
  ['manifest', /the binary other/, { atris: { contract: 1, engines: [{ id: 'wren', binary: 'other' }] } }, {}],
  ['imports', /reader.js imports @atris\/runner/, {}, { 'reader.js': "await import('@atris/runner');" }],
])('%s catches %s', (check, words, manifest, files) =>
  expectCaught(check, words, cliEngine(), { packageDir: packageWith(manifest, files) }),
);

test('a profile may import the adapter that it says it builds on', async () => {
  const packageDir = packageWith({}, { 'reader.js': "import other from '@atris/engine-other';" });
  await expectCaught('imports', /engine-other/, cliEngine(), { packageDir });
  expect(await checkConformance(cliEngine(), { samples, packageDir, buildsOn: ['@atris/engine-other'] })).toEqual([]);
});

describe('an in-process engine', () => {
  const setUp = (endpoint) => ({ config: { endpoint } });
  const engineWith = (lane = {}) =>
    defineEngine({
      ...base,
      inProcess: {
        missing: ({ endpoint }) => (endpoint ? undefined : 'Set an endpoint.'),
        async *run(_request, { config, signal }) {
          yield failure(await (await fetch(config.endpoint, { signal })).text());
        },
        ...lane,
      },
    });
  async function* deaf(_request, { config }) {
    yield failure(await (await fetch(config.endpoint)).text());
  }
  async function* boastful() {
    yield { type: 'finished' };
  }

  test('passes when sound', async () => {
    expect(await checkConformance(engineWith(), { setUp, packageDir: packageWith() })).toEqual([]);
  });

  test.each([
    ['set-up', /does not say/, { missing: () => undefined }],
    ['set-up', /it says: Never ready/, { missing: () => 'Never ready.' }],
    ['refusing-endpoint', /ends as ok/, { run: boastful }],
    ['abort', /goes on/, { run: deaf }],
  ])('%s catches %s', (check, words, lane) => expectCaught(check, words, engineWith(lane), { setUp }));
});

describe('fuzzing', () => {
  const stdout = '{"say":"Hello","part":{"n":1}}\n{"done":"Hello","usage":{"tokens":{"in":1}}}\n';
  const options = { samples: { ...samples, answer: { stdout, text: 'Hello' } } };
  const withAgent = (reader) => ({
    ...cliEngine(),
    acp: { binary: 'wren', invoke: () => ({ args: [] }), createReader: () => reader },
  });
  let readers = 0;
  const forgetful = () => {
    const id = String(readers++);
    return { json: (line) => (line.say && !line.part?.n ? [{ type: 'model', id }] : read(line)) };
  };

  test.each([
    ['figures', /`usage` missing/, reading(({ done, usage }) => (done && usage.tokens.in > 1 ? [] : undefined))],
    [
      'success-marker',
      /Without line 2/,
      reading(({ say, part }) => (say && !part ? [{ type: 'finished' }] : undefined)),
    ],
    ['chunking', /differently in pieces/, cliEngine({ createReader: forgetful })],
    ['acp-success-marker', /without the stop reason/, withAgent({ result: () => [{ type: 'finished' }] })],
  ])('%s catches %s', (check, words, engine) => expectCaught(check, words, engine, options));

  test('acp-answer catches a recorded turn that does not end well', () =>
    expectCaught('acp-answer', /not ok/, withAgent({ result: () => [failure('No.')] }), {
      acpTurn: '{"result":{"stopReason":"end_turn"}}',
    }));
});
