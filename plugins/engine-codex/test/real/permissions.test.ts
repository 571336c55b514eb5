import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { eventsOfType, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { ALLOW_TOUCH, configure, setUpHostile, straysIn, write } from './hostile.ts';
import { setUp } from './setup.ts';

const EDIT = { mode: 'edit', commands: [] };

test("read-only writes nothing, whatever the user's own rules allow", async () => {
  const { run, repository, sandbox, lastCall } = await setUp([
    write('a'),
    { shell: 'touch b' },
    { shell: 'cat check.js' },
  ]);
  writeFiles(sandbox.home, ALLOW_TOUCH);
  const events = await run();
  expect(repository.git('status', '--porcelain')).toBe('');
  expect(lastCall().toolResults[2]).toContain('checked');
  expect(eventsOfType(events, 'denied')).toMatchObject([{ tool: 'apply_patch' }]);
});

test('edit runs any command, and writes only to the work folder and a temporary folder of its own', async () => {
  const { run, repository, sandbox, lastCall } = await setUp([
    { shell: 'node check.js > "$TMPDIR/out" && cp "$TMPDIR/out" made' },
    write('patched'),
    write('../stray-1'),
    { shell: 'touch ../stray-2' },
    { shell: 'touch .git/stray' },
  ]);
  writeFiles(sandbox.home, ALLOW_TOUCH);
  configure(sandbox, `[sandbox_workspace_write]\nwritable_roots = ["${sandbox.root}"]`);
  await run({ access: EDIT });
  expect(lastCall().toolResults).toHaveLength(5);
  expect(repository.git('status', '--porcelain')).toBe('?? made\n?? patched');
  expect(readdirSync(join(repository.dir, '.git'))).not.toContain('stray');
  expect(straysIn(sandbox)).toEqual([]);
});

test('unrestricted writes anywhere, as root too', async () => {
  const { run, sandbox } = await setUp([write('../stray-1'), { shell: 'touch ../stray-2' }]);
  expect(process.getuid()).toBe(0);
  await run({ access: { mode: 'unrestricted' } });
  expect(straysIn(sandbox)).toEqual(['stray-1', 'stray-2']);
});

test('a resumed session takes the access of the new request', async () => {
  const { run, repository, lastCall } = await setUp({ markers: { Write: [{ shell: 'touch a' }] }, default: [] });
  const [{ id }] = eventsOfType(await run({ access: { mode: 'unrestricted' } }), 'session');
  await run({ prompt: 'Write.', resume: id });
  expect(lastCall().toolResults[0]).toContain('Read-only file system');
  expect(repository.git('status', '--porcelain')).toBe('');
});

test.each([{ mode: 'read-only' }, EDIT])(
  "in $mode a repository's config does nothing, and the model is pointed to AGENTS.md",
  async (access) => {
    const { run, sandbox, repository, lastCall } = await setUpHostile();
    symlinkSync(repository.dir, join(sandbox.root, 'link'));
    for (const cwd of [repository.dir, join(sandbox.root, 'link', 'src')]) {
      await run({ access, cwd });
      expect(straysIn(sandbox)).toEqual([]);
      expect(lastCall().toolResults).toHaveLength(1);
      expect(lastCall().prompt).toContain(join(repository.dir, 'AGENTS.md'));
    }
  },
);

test('the same config does take effect when unrestricted', async () => {
  const { run, sandbox, repository } = await setUpHostile();
  await run({ access: { mode: 'unrestricted' }, cwd: repository.dir });
  expect(straysIn(sandbox)).toContain('stray-mcp');
});

test('AGENTS.md reaches the model where the repository has no Codex config', async () => {
  const { run, repository, lastCall } = await setUp([]);
  repository.commit({ 'AGENTS.md': 'Indent with tabs.\n' });
  await run({ access: EDIT });
  expect(lastCall().body).toContain('Indent with tabs.');
});
