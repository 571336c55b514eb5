import { join } from 'node:path';
import { Secrets, Store } from '@atris/store';
import { createSandbox, writeFiles } from '@atris/testkit';
import { findRepository } from '@atris/workspace';
import { expect, onTestFinished, test, vi } from 'vitest';
import { companionsOf } from '../src/companions.ts';
import { recall, remember, rememberAll } from '../src/memory/index.ts';

function setUp() {
  const sandbox = createSandbox();
  const store = new Store(join(sandbox.home, '.atris'));
  onTestFinished(() => {
    vi.useRealTimers();
    store.close();
    sandbox.dispose();
  });
  const context = { memories: store.memories('p'), secrets: new Secrets({}), isPerson: true };
  const recalled = (query, limit) => recall(context.memories, query, limit).map(({ text }) => text);
  return { sandbox, context, recalled };
}

test('recalls every rule, strongest first, then only what bears on the query', () => {
  const { context, recalled } = setUp();
  remember(context, { text: 'Weak', enforcement: 10 });
  remember(context, { text: 'Strong', enforcement: 90 });
  remember(context, { text: 'Always fix the logo first' });
  remember(context, { text: 'A timeout is in seconds' });
  remember(context, { text: 'retryRequest ignores the timeout' });
  const rules = ['Strong', 'Weak'];
  const relevant = ['retryRequest ignores the timeout', 'A timeout is in seconds'];
  expect(recalled('fix "retries" AND (timeouts*')).toEqual([...rules, ...relevant]);
  expect(recalled('fix retries and timeouts', 1)).toEqual([...rules, relevant[0]]);
  expect(recalled('')).toEqual(rules);
});

test('an observation fades until it is said again, and facts and rules do not', () => {
  const { context, recalled } = setUp();
  vi.useFakeTimers({ toFake: ['Date'] });
  const wait = (days) => vi.setSystemTime(Date.now() + days * 86_400_000);
  for (const name of ['OBSERVATION', 'RULE', 'FACT']) remember(context, { text: `redis ${name}`, class: name });
  wait(90);
  expect(recall(context.memories, 'redis').map(({ confidence }) => confidence)).toEqual([100, 100, 35]);
  wait(90);
  expect(recalled('redis')).toEqual(['redis RULE', 'redis FACT']);
  remember(context, { text: 'redis OBSERVATION' });
  expect(recalled('redis')).toHaveLength(3);
});

test('finds the oldest of 10,000 memories that all share a word with the query', () => {
  const { context, recalled } = setUp();
  remember(context, { text: 'The webhook timeout is short' });
  const filler = Array.from({ length: 9999 }, (_, line) => ({ line, text: `Job ${line} has a timeout` }));
  rememberAll(context, filler);
  expect(recalled('webhook timeout')[0]).toBe('The webhook timeout is short');
});

test('companions are the readable files that often change with a file, in commits of ordinary size', async () => {
  const { sandbox } = setUp();
  const repo = sandbox.repository({ 'README.md': '' });
  const commit = (paths, text) => {
    writeFiles(repo.dir, Object.fromEntries(paths.map((path) => [path, text])));
    repo.git('add', '--force', '.');
    repo.git('commit', '-qm', text);
  };
  for (const text of 'abc') commit(['a.ts', 'docs/ü b.md', 'gone.ts', '.env', 'package-lock.json'], text);
  for (const text of 'de') commit(['a.ts', ...Array.from({ length: 20 }, (_, at) => `bulk/${at}.ts`)], text);
  commit(['a.ts', 'once.ts'], 'f');
  repo.git('rm', '-q', 'gone.ts');
  const companions = async (paths) => companionsOf(await findRepository(repo.dir, sandbox.env), paths);
  expect(await companions(['a.ts'])).toEqual([{ path: 'docs/ü b.md', changesWith: 'a.ts', times: 3 }]);
  expect(await companions(['a.ts', 'docs/ü b.md'])).toEqual([]);
  repo.git('checkout', '-q', '--orphan', 'unborn');
  expect(await companions(['a.ts'])).toEqual([]);
});
