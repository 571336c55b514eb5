import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, isRunning } from '../support.ts';
import { PROJECT, withModel, writeAnswer } from './support.ts';

// The cap has to outlast a slow start, so the two wait side by side.
test('a silent tool that outlasts the stall cap is progress', { timeout: 90_000 }, async () => {
  const build = async (engine) => {
    const { run, settings } = await withModel([writeAnswer('42\n'), { shell: 'sleep 18' }, { text: 'Done.' }]);
    settings({ permissions: { allow: ['Bash(sleep 18)'] } });
    return (await run('build', 'fix', '--engine', engine, '--stall', '15')).tasks[0];
  };
  const merged = { outcome: 'merged', runs: [{ denied: [] }] };
  expect(await Promise.all(['claude', 'opencode'].map(build))).toMatchObject([merged, merged]);
});

test.each(['opencode', 'grok'])('%s: the shell that it leaves behind when stopped is ended', async (engine) => {
  const files = { ...PROJECT, 'slow.sh': 'echo $$ > draft; mv draft pid; exec sleep 300' };
  const { atris, env, settings, sandbox } = await withModel([{ shell: 'sh slow.sh' }], files);
  settings({ permissions: { allow: ['sh slow.sh'] } });
  const building = atris(['build', 'fix', '--engine', engine], { env });
  const slots = join(sandbox.home, '.atris/worktrees');
  const pidFile = () =>
    existsSync(slots) &&
    readdirSync(slots)
      .map((slot) => join(slots, slot, 'tree/project/pid'))
      .find(existsSync);
  await eventually(pidFile).toBeTruthy();
  const pid = readFileSync(pidFile(), 'utf8').trim();
  expect(isRunning(pid)).toBe(true);

  building.kill('SIGINT');
  expect((await building).exitCode).toBe(130);
  expect(isRunning(pid)).toBe(false);
});
