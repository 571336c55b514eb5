import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { BIN, FAILING_PROJECT, FIX, findTool, setUp } from './support.ts';

// Root may write anywhere, unless it gives that up.
const AS_USER =
  process.getuid() === 0
    ? [findTool('setpriv'), '--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all']
    : [];
const [FILE, ...ARGS] = [...AS_USER, process.execPath, BIN];
const canBeRefused = FILE && (await execa(FILE, [...ARGS.slice(0, -1), '-v'], { reject: false })).exitCode === 0;

const lock = (folder) => `mkdir -p ${folder} && touch ${folder}/file && chmod a-w ${folder}`;

function setUpUser(files) {
  const machine = setUp(files);
  const options = { cwd: machine.repo.dir, env: machine.sandbox.env, extendEnv: false, reject: false, stdin: 'ignore' };
  const run = (...args) => execa(FILE, [...ARGS, ...args], options);
  return { ...machine, run, task: async (...args) => JSON.parse((await run(...args, '--json')).stdout).tasks[0] };
}

describe.skipIf(!canBeRefused)('a read-only folder', () => {
  test('that an engine or a check leaves stops neither the next build nor a prune', async () => {
    const { engine, task, run } = setUpUser();
    engine(`echo $$ >> count.txt; ${lock('"$TMPDIR/cache"')}; ${lock('.venv/lib')}`);
    for (const work of ['one', 'two'])
      expect(await task('build', work, '--verify', lock('out'))).toMatchObject({ outcome: 'merged' });
    expect((await run('runs', 'prune', '--days', '0')).exitCode).toBe(0);
  });

  test('in the checkout holds the landing before any file is written', async () => {
    const { engine, task, repo } = setUpUser({ ...FAILING_PROJECT, 'lib/a.txt': '' });
    engine(`mkdir lib/new; touch lib/new/b.txt; ${FIX}`);
    chmodSync(join(repo.dir, 'lib'), 0o555);
    const held = await task('build', 'fix');
    chmodSync(join(repo.dir, 'lib'), 0o755);
    expect([held.outcome, repo.git('status', '--porcelain')]).toEqual(['held', '']);
    expect(held.reason).toContain(`you may not write in ${join(repo.dir, 'lib')}.`);
    expect((await task('land', held.id)).outcome).toBe('merged');
  });

  test('around the task list fails no build, and `task render` names it', async () => {
    const { engine, task, run, repo } = setUpUser();
    engine(FIX);
    await run('task', 'render');
    chmodSync(join(repo.dir, 'atris'), 0o555);
    const [built, rendered] = [await task('build', 'fix'), await run('task', 'render')];
    chmodSync(join(repo.dir, 'atris'), 0o755);
    expect(built.outcome).toBe('merged');
    expect(rendered.stderr).toMatch(/TODO\.md.*lack the permission/);
  });
});

test.skipIf(!canBeRefused)('an unreadable file is left out of an ask and of a turn', async () => {
  const { engine, run, repo } = setUpUser();
  repo.write({ 'private.log': '' });
  chmodSync(join(repo.dir, 'private.log'), 0);
  engine(`${FIX}; echo Done.`);
  expect((await run('ask', 'why?')).exitCode).toBe(0);
  expect((await run('do', 'fix')).exitCode).toBe(0);
});
