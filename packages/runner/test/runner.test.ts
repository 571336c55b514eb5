import { defineEngine } from '@atris/core';
import { createSandbox } from '@atris/testkit';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { runEngine } from '../src/index.ts';
import { LineSplitter } from '../src/lines.ts';
import { RetryWatch } from '../src/retry-watch.ts';

const say = (event) => `echo '${JSON.stringify(event)}'`;
const [TEXT, FINISHED] = [say({ type: 'text', text: 'answer' }), say({ type: 'finished' })];
const retry = (cause) => say({ type: 'retry', cause, message: 'again' });

/** Runs a shell script that prints engine events. */
async function run(lines, { stallMs = 30_000, model = undefined, invoke = undefined } = {}) {
  const { root, env, dispose } = createSandbox();
  onTestFinished(dispose);
  const engine = defineEngine({
    id: 'wren',
    title: 'Wren',
    abilities: { enforcesReadOnly: true, shell: 'none' },
    cli: {
      binary: 'sh',
      output: 'json-lines',
      invoke: invoke ?? (() => ({ args: ['-c', lines.join('\n')] })),
      createReader: () => ({ json: (line) => [line] }),
    },
  });
  const events = [];
  const request = { prompt: 'hi', cwd: root, access: { mode: 'read-only' }, model };
  const limits = { totalMs: 40_000, stallMs };
  const result = await runEngine({
    engine,
    binary: '/bin/sh',
    request,
    env,
    scratchDir: root,
    limits,
    onEvent: (event) => void events.push(event),
  });
  return { ...result, events };
}

test('a complete result is used when the engine never exits', async () => {
  expect(await run([TEXT, FINISHED, 'sleep 300'])).toMatchObject({ status: 'ok', text: 'answer' });
});

test('exit 0 without a result is a failure', async () => {
  expect(await run([TEXT])).toMatchObject({ status: 'failed', message: expect.stringContaining('without a result') });
});

test('malformed lines are logged and skipped', async () => {
  const { status, text, events } = await run([
    'echo "{ nonsense"',
    'echo null',
    say({ type: 'text', text: 7 }),
    TEXT,
    FINISHED,
  ]);
  expect([status, text]).toEqual(['ok', 'answer']);
  expect(events.filter(({ type }) => type === 'output')).toHaveLength(3);
});

test('a tool at work is progress, and the silence after it is not', async () => {
  const tool = [
    say({ type: 'tool-start', id: '1', name: 'Bash' }),
    'sleep 3',
    say({ type: 'tool-end', id: '1', ok: true }),
  ];
  const { status, events } = await run([...tool, 'while sleep 0.2; do echo noise >&2; done'], { stallMs: 1500 });
  expect(status).toBe('stalled');
  expect(events).toContainEqual({ type: 'tool-end', id: '1', ok: true });
});

test('narration streams, and the answer is what follows the last tool', async () => {
  const { text, events } = await run([
    say({ type: 'text', text: 'Looking.' }),
    say({ type: 'tool-start', id: '1', name: 'Read' }),
    TEXT,
    FINISHED,
  ]);
  expect(text).toBe('answer');
  expect(events.map((event) => event.text ?? '').join('')).toBe('Looking.\n\nanswer');
});

test('one retry notice is tolerated, and a streak of them is an outage', async () => {
  expect(await run([retry('auth'), 'sleep 2', TEXT, retry('auth'), FINISHED])).toMatchObject({
    status: 'ok',
    retries: 2,
  });
  expect((await run([`while :; do ${retry('auth')}; sleep 0.5; done`])).status).toBe('auth');
});

test('another model than the one asked for is not ok', async () => {
  const lines = [say({ type: 'model', id: 'small' }), TEXT, FINISHED];
  expect((await run(lines)).status).toBe('ok');
  expect(await run(lines, { model: 'big' })).toMatchObject({ status: 'failed', modelUsed: 'small' });
});

test('an adapter that refuses a request makes the engine unavailable', async () => {
  const invoke = () => {
    throw new Error('Not here.');
  };
  expect(await run([], { invoke })).toMatchObject({ status: 'unavailable', message: 'Not here.' });
});

test('retries with a recovery after each are never an outage', () => {
  const notice = fc.tuple(fc.constantFrom('auth', 'quota', 'connection', 'server'), fc.nat(100_000));
  fc.assert(
    fc.property(fc.array(notice), (notices) => {
      const watch = new RetryWatch();
      let now = 0;
      for (const [cause, wait] of notices) {
        now += wait;
        expect(watch.isOutage(cause, now)).toBe(false);
        watch.recovered();
      }
    }),
    { seed: 1 },
  );
});

test('lines come out the same wherever the stream is cut, and only long ones overflow', () => {
  const chunk = fc.string({ unit: fc.constantFrom('a', 'é', '\n'), maxLength: 12 });
  fc.assert(
    fc.property(fc.array(chunk), (chunks) => {
      const lines = [];
      let overflow = '';
      const splitter = new LineSplitter(6, {
        line: (line) => lines.push(line),
        overflow: (text) => {
          overflow += text;
        },
      });
      for (const text of [...chunks, '\n']) splitter.push(text);
      const expected = chunks.join('').split('\n');
      expect(lines).toEqual(expected.filter((line) => line.length <= 6));
      expect(overflow.split('\n').slice(0, -1)).toEqual(expected.filter((line) => line.length > 6));
    }),
    { seed: 1, numRuns: 500 },
  );
});
