import { createSandbox } from '@atris/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../src/store.ts';

function setUpFleet() {
  const { root, dispose } = createSandbox();
  const store = new Store(root);
  onTestFinished(() => {
    vi.useRealTimers();
    store.close();
    dispose();
  });
  const fleet = store.fleetTasks('project');
  return { fleet, open: (batch) => fleet.open(batch, [{ idOf: (plan) => `P${plan}-1`, progress: {} }])[0] };
}

test('a day later, an ended task goes with its events and messages, and a running one stays', () => {
  const { fleet, open } = setUpFleet();
  const { seq } = open('ended');
  fleet.save([{ seq, progress: {}, entries: [{ type: 'step', label: 'a step' }] }]);
  fleet.messages.send(seq, 'a message');
  fleet.close('ended');
  open('running');
  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  open('new');
  expect(fleet.list(true).map(({ id }) => id)).toEqual(['P2-1', 'P3-1']);
  expect([fleet.entriesAfter(seq, 0), fleet.messages.of(seq)]).toEqual([[], []]);
});

test('a task does not stop taking messages while it has one that its worker has not seen', () => {
  const { fleet, open } = setUpFleet();
  const { seq } = open('build');
  expect(fleet.messages.send(seq, 'in time')).toBeUndefined();
  expect([0, 1].map((seen) => fleet.messages.refuseAfter(seq, seen, 'is over'))).toEqual([false, true]);
  expect([fleet.messages.send(seq, 'late'), fleet.messages.of(seq).length]).toEqual(['is over', 1]);
});
