import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { type Key, readKeys } from '../src/repl/input/keys.ts';

const key = (fields: Partial<Key>): Key => ({ name: '', ctrl: false, meta: false, shift: false, text: '', ...fields });
const bracketed = (text: string) => `\x1b[200~${text}\x1b[201~`;

function listen(stdin = new PassThrough()) {
  const keys: Key[] = [];
  return { stdin, keys, stop: readKeys(stdin as unknown as NodeJS.ReadStream, (pressed) => keys.push(pressed)) };
}

function read(input: string, chunkSize = Number.POSITIVE_INFINITY): Key[] {
  const { stdin, keys, stop } = listen();
  const bytes = Buffer.from(input);
  for (let at = 0; at < bytes.length; at += chunkSize) stdin.emit('data', bytes.subarray(at, at + chunkSize));
  stop();
  return keys;
}

test.each<[string, Partial<Key>]>([
  ['A', { name: 'a', shift: true, text: 'A' }],
  [' ', { name: 'space', text: ' ' }],
  ['~', { text: '~' }],
  ['😀', { text: '😀' }],
  ['\r', { name: 'return' }],
  ['\n', { name: 'enter' }],
  ['\t', { name: 'tab' }],
  ['\x03', { name: 'c', ctrl: true }],
  ['\x1f', { name: '_', ctrl: true }],
  ['\x1b\r', { name: 'return', meta: true }],
  ['\x1bb', { name: 'b', meta: true }],
  ['\x1b\x7f', { name: 'backspace', meta: true }],
  ['\x1b[3~', { name: 'delete' }],
  ['\x1b[1;5D', { name: 'left', ctrl: true }],
  [bracketed('a\r\nb\r\x03\x1b[A'), { name: 'paste', text: 'a\nb\n\x03\x1b[A' }],
])('%j is one key, whole or byte by byte', (input, fields) => {
  expect(read(input)).toEqual([key(fields)]);
  expect(read(input, 1)).toEqual([key(fields)]);
});

test.each([1, 2])('Esc pressed %i times arrives as often, without meta', async (times) => {
  const { stdin, keys } = listen();
  stdin.write('\x1b'.repeat(times));
  await vi.waitFor(() => expect(keys).toEqual(Array(times).fill(key({ name: 'escape' }))));
});

test('input waits while the reader is stopped, and the next reader gets it', async () => {
  const first = listen();
  first.stop();
  first.stdin.write('a');
  expect(first.stdin.isPaused()).toBe(true);
  const second = listen(first.stdin);
  await vi.waitFor(() => expect(second.keys).toEqual([key({ name: 'a', text: 'a' })]));
  expect(first.keys).toEqual([]);
});

test('a paste is one key however it is chunked', () => {
  const unit = fc.constantFrom('a', '😀', '\r', '\n', '\x03', '\x1b', '\x1b[200~', '\x1b[201x', '~x');
  const holds = fc.property(fc.string({ unit }), fc.integer({ min: 1, max: 20 }), (text, size) => {
    const texts = read(`x${bracketed(text)}y`, size).map((pressed) => pressed.text);
    expect(texts).toEqual(['x', text.replaceAll('\r\n', '\n').replaceAll('\r', '\n'), 'y']);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('8 MB of paste is read quickly', () => {
  const started = performance.now();
  const keys = read(bracketed(`${'x'.repeat(79)}\r`.repeat(100_000)), 1024);
  expect(keys.map(({ text }) => text.length)).toEqual([8_000_000]);
  expect(performance.now() - started).toBeLessThan(3000);
});
