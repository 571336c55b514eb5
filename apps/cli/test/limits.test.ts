// Each refusal runs under caps on memory and processor time, so one that comes only after the work fails here.
import { execFileSync } from 'node:child_process';
import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { BIN, expectRefusal, setUp } from './support.ts';

const MB = 1024 * 1024;
const CAPS = { heapMb: 128, dataMb: 768, cpuSeconds: 10 };

function setUpCapped() {
  const machine = setUp();
  machine.engine('touch "$OUT/ran"');
  return {
    ...machine,
    /** `feed` is a shell command whose output is atris's stdin. */
    async refuses(args, pattern, feed = 'true') {
      const caps = `ulimit -t ${CAPS.cpuSeconds} && ulimit -d ${CAPS.dataMb * 1024}`;
      const node = [process.execPath, `--max-old-space-size=${CAPS.heapMb}`];
      const result = await execa('sh', ['-c', `${caps} && ${feed} 2>/dev/null | "$@"`, 'sh', ...node, BIN, ...args], {
        cwd: machine.repo.dir,
        env: { ...machine.sandbox.env, OUT: machine.sandbox.root },
        extendEnv: false,
        reject: false,
      });
      expectRefusal({ ...result, stderr: result.stderr.replace(/^Stdin is not read.*\n/, '') }, 2, pattern);
      expect(machine.hasNote('ran')).toBe(false);
    },
  };
}

/** It takes no room on the disk, and more than the cap in memory. */
function writeHugeFile(dir, name) {
  writeFiles(dir, { [name]: '' });
  truncateSync(join(dir, name), 1024 * MB);
}

test.each([
  [['ask', '-'], /Stdin is over the limit of 8 MB/],
  [['build', '-'], /Stdin is over the limit of 8 MB/],
  [['ground', '-'], /Stdin is over the limit of 8 MB/],
  [['task', 'import', '-'], /checklist is over the limit of 1 MB/],
  [['memory', 'import', '-'], /notes are over the limit of 1 MB/],
])('%j refuses an endless stdin', (args, pattern) => setUpCapped().refuses(args, pattern, 'yes'));

// The system itself allows no command line of 8 MB, so the arguments can only tip the balance.
test('a prompt may be 8 MB, its arguments included', async () => {
  const { atris, engine, refuses } = setUpCapped();
  for (const verb of [['ask'], ['do'], ['build'], ['fan', '-p', 'stub']])
    await refuses([...verb, 'why', '-'], /prompt is over the limit of 8 MB/, `yes | head -c ${8 * MB - 4}`);
  engine('wc -c');
  expect((await atris(['ask', '-'], { input: 'x'.repeat(8 * MB) })).stdout.trim()).toBe(String(8 * MB));
});

test.each([
  ['atris/ROSTER.md', ['ask', 'hi']],
  ['atris/settings.json', ['ask', 'hi']],
  ['atris/rules/a.md', ['ask', 'hi']],
  ['atris/team/ada/MEMBER.md', ['member', 'run', 'ada', 'go']],
])('%s is refused when it is huge, or a pipe that nobody writes', async (name, args) => {
  const { refuses, repo } = setUpCapped();
  writeHugeFile(repo.dir, name);
  await refuses(args, `${name} is over the limit of 1 MB`);
  rmSync(join(repo.dir, name));
  execFileSync('mkfifo', [join(repo.dir, name)]);
  await refuses(args, `${name} is not a regular file`);
});

test('a roster and the settings may be 1 MB, and no byte more', async () => {
  const { atris, refuses, repo } = setUpCapped();
  repo.write({ 'atris/ROSTER.md': ' '.repeat(MB + 1), 'atris/settings.json': '{}'.padEnd(MB + 1) });
  await refuses(['which'], /settings\.json is over/);
  repo.write({ 'atris/settings.json': '{}'.padEnd(MB) });
  await refuses(['ask', 'hi'], /ROSTER\.md is over/);
  repo.write({ 'atris/ROSTER.md': ' '.repeat(MB) });
  expect((await atris(['engine', 'roster'])).exitCode).toBe(0);
});

test('a fan takes 64 workers', async () => {
  const { refuses } = setUpCapped();
  for (const count of ['65', '1000000000']) await refuses(['fan', '-p', 'stub', '-w', count, 'hi'], /1 to 64/);
});

test('a checklist and a build take 500 tasks', async () => {
  const { atris, refuses } = setUpCapped();
  await refuses(['task', 'import', '-'], /limit is 500/, 'yes "* a" | head -n 501');
  await atris(['task', 'import', '-'], { input: '- a\n'.repeat(500) });
  await atris(['task', 'add', 'one more']);
  await refuses(['build', '--ready'], /at most 500 tasks/);
  await refuses(['build', ...Array.from({ length: 501 }, (_, index) => `PRO-${index + 1}`)], /at most 500 tasks/);
});

test('engines that call atris stop at three deep', async () => {
  const { engine, atris, note } = setUp();
  engine(`echo x >> "$OUT/levels"; node '${BIN}' ask again`, { enforcesReadOnly: true });
  const result = await atris(['ask', 'hi']);
  expect(note('levels')).toBe('x\nx\nx');
  expect(result.stderr).toContain('nested 3 deep');
});
