import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { capture, currentOwner, isAlive, supervise } from '../src/index.ts';
import { psTable } from '../src/process-table.ts';

const shell = (script) => ({ file: '/bin/sh', args: ['-c', script], cwd: '/', env: { PATH: '/usr/bin:/bin' } });

test('a program that cannot start is told from one that fails', async () => {
  expect(await capture({ ...shell(''), file: '/no/such/program' })).toMatchObject({
    exitCode: null,
    startError: expect.stringContaining('ENOENT'),
  });
  expect(await capture(shell('echo out; echo err >&2; exit 3'))).toMatchObject({
    exitCode: 3,
    stdout: 'out\n',
    stderr: 'err\n',
    startError: null,
  });
});

test('an argument with a NUL byte is a failure to start, and is not quoted', async () => {
  expect((await capture(shell('echo secret\0'))).startError).toBe('an argument holds a NUL byte');
});

test('a long-lived program costs no memory for each piece of its output', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const heaps = [];
  const stdin = new PassThrough();
  let pieces = 0;
  const { ended } = supervise({ ...shell('exec cat'), stdin }, async () => {
    if (++pieces % 10_000 === 0) {
      collect();
      heaps.push(process.memoryUsage().heapUsed);
    }
    if (heaps.length < 2) stdin.write('x');
    else stdin.end();
  });
  stdin.write('x');
  await ended;
  expect((heaps[1] - heaps[0]) / 10_000).toBeLessThan(100);
});

test('a program may ignore its input', async () => {
  expect((await capture({ ...shell('exit 0'), stdin: 'x'.repeat(5_000_000) })).exitCode).toBe(0);
});

test('a slow listener holds the program back, and still gets every byte', async () => {
  let received = 0;
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  const { ended } = supervise(shell('head -c 20000000 /dev/zero'), (_, text) => {
    received += text.length;
    return gate;
  });
  await expect.poll(() => received).toBeGreaterThan(0);
  const whileHeld = received;
  await capture(shell('sleep 0.2'));
  expect(received).toBe(whileHeld);
  release();
  await ended;
  expect(received).toBe(20_000_000);
});

test('a listener that throws ends the program', async () => {
  const { ended } = supervise(shell('echo x; sleep 300'), () => {
    throw new Error('disk full');
  });
  await expect(ended).rejects.toThrow('disk full');
});

test('a pid that another process now has is not the old owner', () => {
  expect(isAlive(currentOwner())).toBe(true);
  expect(isAlive(currentOwner().replace(/_\d+/, '_1'))).toBe(false);
});

test.runIf(existsSync('/bin/ps'))(
  'the table that macOS uses reads parent, group, start and environment from ps',
  async () => {
    const child = spawn('/bin/sleep', ['300'], { detached: true, env: { MARK: 'found' } });
    onTestFinished(() => child.kill('SIGKILL'));
    await once(child, 'spawn');
    const table = psTable(process.platform === 'darwin' ? '-E' : 'e');
    const entry = table.list().find(({ pid }) => pid === child.pid);
    expect(entry).toMatchObject({ parent: process.pid, group: child.pid });
    expect(entry.started).toBeGreaterThanOrEqual(table.find(process.pid).started);
    expect(entry.environment()).toContain('MARK=found');
  },
);
