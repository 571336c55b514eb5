import { expect, test } from 'vitest';
import { connect } from './mcp-support.ts';
import { FIX, setUp } from './support.ts';

test('work outlives a wait that times out, and another connection can follow it by its id', async () => {
  const machine = setUp();
  machine.engine(`while [ ! -e "$OUT/project/go" ]; do sleep 0.05; done; ${FIX}`);
  const [first, second] = await Promise.all([connect(machine), connect(machine)]);
  const { id } = await first.call('build', { prompt: 'fix the answer', engine: 'stub', waitSeconds: 0 });
  await expect(first.call('runs', { id }, { timeout: 100 })).rejects.toThrow(/timed out/);
  expect(await second.call('runs', { id, waitSeconds: 0.1 })).toMatchObject({ id, status: 'running' });

  machine.repo.write({ go: '' });
  const record = await second.call('runs', { id });
  expect(record).toMatchObject({ id, build: { outcome: 'merged', commit: machine.repo.git('rev-parse', 'main') } });

  const fan = await first.call('fan', { prompt: 'hi', engines: ['stub'] });
  expect((await second.call('runs', { id: fan.id })).text).toContain('Fixed.');
});
