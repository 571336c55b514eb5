import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createSandbox, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';

test('the example in docs/library.md runs as written', async () => {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository({ answer: '41\n', 'atris/settings.json': '{ "verify": "grep 42 answer" }' });
  const [, example] = /```js\n(.*?)```/s.exec(
    readFileSync(new URL('../../../docs/library.md', import.meta.url), 'utf8'),
  );
  const engines = { mine: { command: ['sh', '-c', 'echo 42 > answer; echo The answer is off.'] } };
  writeFiles(sandbox.root, { 'example.mjs': example, 'home/.atris/settings.json': JSON.stringify({ engines }) });
  mkdirSync(join(sandbox.root, 'node_modules/@atris'), { recursive: true });
  symlinkSync(fileURLToPath(new URL('..', import.meta.url)), join(sandbox.root, 'node_modules/@atris/sdk'));

  const { stdout } = await promisify(execFile)(process.execPath, ['../example.mjs'], {
    cwd: repo.dir,
    env: sandbox.env,
  });
  expect(stdout).toBe('mine (ok): The answer is off.\nPRO-1 merged \n');
  expect(repo.git('show', 'main:answer')).toBe('42');
});
