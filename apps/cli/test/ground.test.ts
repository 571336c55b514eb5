import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModelServer } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

const PROJECT = {
  'src/retry.ts': '// Waits for the timeout.\nexport function retryRequest(): void {}\n',
  'src/main.ts': "import { retryRequest } from './retry.ts';\nretryRequest();\n",
  'README.md': 'A client.\n',
};

test('lists files and symbols from the root, best first, with no engine installed', async () => {
  const { atris, json, repo } = setUp(PROJECT);
  const { stdout } = await atris(['ground', 'retries ignore the timeout']);
  expect(stdout).toBe('src/retry.ts  retryRequest\nsrc/main.ts');
  expect(await json(['ground', '-', '--limit', '1'], { input: 'retries', cwd: join(repo.dir, 'src') })).toMatchObject({
    files: [{ path: 'src/retry.ts', symbols: ['retryRequest'] }],
    exitCode: 0,
  });
});

test('refuses an empty query and a bad limit', async () => {
  const { atris, json } = setUp(PROJECT);
  expect(await json(['ground', ' '])).toMatchObject({ files: [], error: { code: 'usage' }, exitCode: 2 });
  expectRefusal(await atris(['ground', 'retry', '--limit', '0']), 2, /limit/);
});

test('processes that build the index at once, or meet damage at once, all get the whole answer', async () => {
  const more = Array.from({ length: 100 }, (_, at) => [`notes/${at}.txt`, `Note ${at}`]);
  const { json, sandbox } = setUp({ ...PROJECT, ...Object.fromEntries(more) });
  const race = async () => {
    for (const result of await Promise.all([1, 2, 3, 4].map(() => json(['ground', 'timeout']))))
      expect(result).toMatchObject({ files: [{ path: 'src/retry.ts' }], index: { files: 103 }, exitCode: 0 });
  };
  await race();
  const indexes = join(sandbox.home, '.atris/indexes');
  for (const name of readdirSync(indexes)) writeFileSync(join(indexes, name), 'damage'.repeat(1000));
  await race();
});

test("fast searches its own worktree, through the project's index", async () => {
  const { json, settings, sandbox } = setUp(PROJECT);
  const server = await startModelServer([
    { write: { path: 'src/pause.py', content: 'def pause_between(): pass\n' } },
    // On a busy machine, loading each grammar can use up a call's budget.
    ...Array(3).fill({ tool: 'ground', input: { query: 'pause' } }),
    { text: 'Done.' },
  ]);
  onTestFinished(server.close);
  settings({ engines: { fast: { endpoint: `${server.url}/v1`, model: 'small' } } });
  await json(['build', 'add a pause', '--verify', 'true']);
  expect(server.requests.at(-1).toolResults.at(-1)).toBe('src/pause.py: pause_between (line 1)');
  expect((await json(['ground', 'pause'])).index).toMatchObject({ files: 4, added: 0 });
  expect(readdirSync(join(sandbox.home, '.atris/indexes'))).toHaveLength(1);
});
