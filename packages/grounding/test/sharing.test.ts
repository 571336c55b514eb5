import { Database } from '@atris/store';
import { Git } from '@atris/workspace';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setUp } from './support.ts';

function spyOnListing() {
  const spy = vi.spyOn(Git.prototype, 'list');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('concurrent calls share one freshness check, and each gets its own answer', async () => {
  const { paths } = setUp({ 'a.txt': 'apple', 'b.txt': 'berry' });
  const listing = spyOnListing();
  const found = await Promise.all(Array.from({ length: 50 }, (_, at) => paths(at % 2 ? 'berry' : 'apple')));
  expect(found).toEqual(found.map((_, at) => [at % 2 ? 'b.txt' : 'a.txt']));
  expect(listing).toHaveBeenCalledTimes(1);
});

test('a call made during a check sees what was written before it', async () => {
  const { repo, paths } = setUp({ 'a.txt': 'apple' });
  const { list } = Git.prototype;
  let late: Promise<string[]> | undefined;
  spyOnListing().mockImplementationOnce(async function (...args) {
    const listed = await list.apply(this, args);
    repo.write({ 'b.txt': 'berry' });
    late = paths('berry');
    return listed;
  });
  expect([await paths('berry'), await late]).toEqual([[], ['b.txt']]);
});

test("one caller's cancellation or budget is not another's", async () => {
  const { search } = setUp({ 'a.txt': 'apple' });
  const [cancelled, hurried, patient] = await Promise.allSettled([
    search('apple', { signal: AbortSignal.abort() }),
    search('apple', { budgetMs: 0 }),
    search('apple'),
  ]);
  expect(cancelled.reason).toMatchObject({ code: 'cancelled' });
  expect(hurried.value.index).toEqual({ files: 0, added: 0, pending: 1 });
  expect(patient.value.index).toEqual({ files: 1, added: 1, pending: 0 });
});

test('with a budget, a locked index answers from what it has', async () => {
  const { repo, search, databases } = setUp({ 'a.txt': 'apple' });
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  await search('apple');
  repo.write({ 'b.txt': 'apple pie' });
  const other = new Database(databases()[0], ['already applied']);
  onTestFinished(() => other.close());
  other.run('BEGIN IMMEDIATE');
  expect(await search('apple', { budgetMs: 400 })).toMatchObject({ files: [{ path: 'a.txt' }], index: { pending: 1 } });
});

test('with a budget, a listing that never ends is given up', async () => {
  const { search } = setUp({ 'a.txt': 'apple' });
  const { list } = Git.prototype;
  spyOnListing().mockImplementation(function (_, options) {
    return list.call(this, ['-c', 'alias.slow=!exec sleep 90', 'slow'], options);
  });
  expect(await search('apple', { budgetMs: 100 })).toEqual({ files: [], index: { files: 0, added: 0, pending: 1 } });
});
