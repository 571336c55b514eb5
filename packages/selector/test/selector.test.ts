import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localDay, resolveJob, route, select, suggestPromotion } from '../src/index.ts';

const NOW = new Date(2031, 9, 24, 23, 59).getTime();
const BUILD = { name: 'build', kind: 'build' };
const source = (layer, lists, general = false) => ({
  layer,
  general,
  jobs: () => (general ? [] : Object.keys(lists).map((name) => ({ name, kind: 'build' }))),
  candidatesFor: async ({ name }) =>
    (lists[name] ?? lists.build).map((each) => (typeof each === 'string' ? { engine: each } : each)),
});
const facts = (absent = [], coolings = []) => ({
  now: NOW,
  coolings,
  obstacle: async ({ engine }) => (absent.includes(engine) ? 'absent' : undefined),
});

test('a job of its own tries every layer under its name, then its kind, then the general sources', async () => {
  const sources = [
    source('session', { build: ['c'] }),
    source('project', { docs: ['a'] }),
    source('machine', { docs: ['b'], build: ['d'] }),
    source('router', { build: ['e'] }, true),
  ];
  const { chosen, passedOver } = await select(resolveJob('Docs', sources), sources, facts(['a', 'b', 'c', 'd']));
  expect([...passedOver, chosen].map(({ candidate, source }) => `${candidate.engine} ${source.layer}`)).toEqual([
    'a project',
    'b machine',
    'c session',
    'd machine',
    'e router',
  ]);
  expect([resolveJob('deep-review', sources), resolveJob('chores', sources)]).toEqual([
    { name: 'deep review', kind: 'review' },
    undefined,
  ]);
});

test('the choice is the first worker that is neither expired, absent nor cooling', () => {
  const engine = fc.constantFrom('a', 'b', 'c');
  const candidate = fc.record({
    engine,
    model: fc.constantFrom(undefined, 'm'),
    until: fc.constantFrom(undefined, '2031-10-23', localDay(NOW), 'unknown'),
  });
  const cooling = fc.record({
    engine,
    model: fc.constantFrom(null, '', 'm'),
    until: fc.constantFrom(NOW - 1, NOW + 1),
    reason: fc.constant('down'),
  });
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(candidate, { maxLength: 3 }), { maxLength: 3 }),
      fc.array(engine, { maxLength: 1 }),
      fc.array(cooling, { maxLength: 3 }),
      async (lists, absent, coolings) => {
        const cools = (each) =>
          coolings.some(
            ({ engine, model, until }) =>
              until > NOW && engine === each.engine && (model === null || model === (each.model ?? '')),
          );
        const expected = lists
          .flat()
          .find(
            (each) => [undefined, '2031-10-24'].includes(each.until) && !absent.includes(each.engine) && !cools(each),
          );
        const { chosen, passedOver } = await select(
          BUILD,
          lists.map((list, index) => source(`layer ${index}`, { build: list })),
          facts(absent, coolings),
        );
        expect(chosen?.candidate).toBe(expected);
        expect(passedOver.filter(({ reason }) => !reason)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

const OUTCOMES = { L: 'landed', F: 'failed', S: 'stalled', C: 'credit out' };
const records =
  (byEngine) =>
  (_, { engine }) =>
    [...(byEngine[engine] ?? '')].map((letter) => OUTCOMES[letter]);

test('the router follows declared strengths, until the record is poor', () => {
  const engines = [
    { id: 'a', rank: 1 },
    { id: 'b', rank: 9, strengths: { 'small build': 0 } },
    { id: 'c', rank: 5 },
  ];
  const order = (name, record = {}) =>
    route(engines, { name, kind: 'build' }, records(record))
      .map(({ engine }) => engine)
      .join('');
  expect([order('build'), order('small build'), order('build', { a: 'FF' }), order('build', { a: 'FSL' })]).toEqual([
    'acb',
    'bac',
    'acb',
    'cba',
  ]);
});

test.each([
  ['FFL', 'LL', true],
  ['FF', 'LL', false],
  ['FFCC', 'LL', false],
  ['FFLL', 'LL', false],
  ['FFF', 'L', false],
  ['FFL', 'LF', false],
  ['LLLFFFFFF', 'LL', false],
])('a lead with %s and a backup with %s get a suggestion: %s', (lead, backup, expected) => {
  const team = ['lead', 'backup'].map((engine) => ({ candidate: { engine }, job: 'build', state: 'ready' }));
  expect(suggestPromotion(team, records({ lead, backup }))?.backup.engine).toBe(expected ? 'backup' : undefined);
});
