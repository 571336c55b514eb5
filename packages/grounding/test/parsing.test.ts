// The built package, since a thread cannot run TypeScript.
import { ground } from '@atris/grounding';
import { expect, onTestFinished, test, vi } from 'vitest';
import { abridgePython } from '../src/parse/abridge-python.ts';
import { outlineOf } from '../src/parse/outline.ts';
import { setUp } from './support.ts';

const LONG_SOURCE = `export function settleInvoice() {}\n${'// padding\n'.repeat(5000)}`;

test('a long file is analysed on a thread, or here where none can start', async () => {
  const answers = vi.fn();
  const listen = (worker) => worker.on('message', answers);
  process.on('worker', listen);
  onTestFinished(() => void process.off('worker', listen));
  const here = await setUp({ 'a.ts': LONG_SOURCE }).search('settleInvoice');
  expect([here.files[0].symbols, answers.mock.calls]).toEqual([['settleInvoice'], []]);
  expect(await setUp({ 'a.ts': LONG_SOURCE }, ground).search('settleInvoice')).toEqual(here);
  expect(answers).toHaveBeenCalledWith(expect.objectContaining({ isParsed: true }));
});

test('a file that stalls the parser is searched as text, and holds up no later call', async () => {
  const { search } = setUp({ 'stall.ts': `walrus\n${'/* \n'.repeat(240_000)}`, 'z.ts': LONG_SOURCE }, ground);
  const first = await search('walrus', { budgetMs: 40_000 });
  expect(first).toMatchObject({ files: [{ path: 'stall.ts' }], index: { files: 2, pending: 0 } });
  expect((await search('walrus', { budgetMs: 40_000 })).index).toEqual({ files: 2, added: 0, pending: 0 });
});

test('a file that was not parsed in a hurry is parsed when there is time', async () => {
  const { search } = setUp({ 'a.js': `function walrus() {}\n${'f(1);\n'.repeat(2000)}` });
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const hurried = await search('walrus', { budgetMs: 1e6 }).finally(() => clock.mockRestore());
  expect(hurried.files).toMatchObject([{ path: 'a.js', symbols: [] }]);
  expect((await search('walrus')).files).toMatchObject([{ path: 'a.js', symbols: ['walrus'] }]);
});

test('a budget reads the start of a very long file, and a call without one the rest', async () => {
  const { paths } = setUp({ 'a.txt': `apple\n${'padding\n'.repeat(50_000)}berry` });
  const hurried = { budgetMs: 40_000 };
  expect([await paths('apple', hurried), await paths('berry', hurried)]).toEqual([['a.txt'], []]);
  expect(await paths('berry')).toEqual(['a.txt']);
});

test('the parser works again after a file has crashed it', async () => {
  expect(await outlineOf('/* \n'.repeat(50_000), 'python', 10_000)).toBeUndefined();
  expect((await outlineOf('def drain(): pass', 'python', 10_000)).definitions).toMatchObject([{ name: 'drain' }]);
});

test("Go's grouped variables are definitions", async () => {
  const { definitions } = await outlineOf('package a\nvar (\n  low, high int\n)', 'go', 10_000);
  expect(definitions.map(({ name }) => name)).toEqual(['low', 'high']);
});

test('Python is abridged to what adds to its outline', async () => {
  const source = `"""def quoted(): (
"""
TABLE = [
    1, 2,  # )
]
limit: int = 3
class Till(Base):
    def open(self, key=make_key()):
        """Opens it."""
        for coin in make_key(): drop(coin)
        if drop(1):
            drop(2)
        import os; drop(3)
        return f"{Base()} {shown()}"
    def make_key(self,
                 size):
        local = drop(4)
`;
  expect(abridgePython(source)).not.toMatch(/quoted|Opens|1, 2|drop\([124]\)|size/);
  expect(await outlineOf(source, 'python', 10_000)).toEqual({
    definitions: [
      { name: 'TABLE', kind: 'value', line: 3, start: source.indexOf('TABLE') },
      { name: 'limit', kind: 'value', line: 6, start: source.indexOf('limit') },
      { name: 'Till', kind: 'type', line: 7, start: source.indexOf('class') },
      { name: 'open', kind: 'function', line: 8, start: source.indexOf('def open') },
      { name: 'make_key', kind: 'function', line: 15, start: source.indexOf('def make_key') },
    ],
    references: ['Base', 'make_key', 'drop', 'shown'],
    imports: ['os'],
  });
});
