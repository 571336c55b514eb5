import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { eventsOfType, startOutage, useRealClis, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { ALLOW_TOUCH, configure, setUpHostile, straysIn, write } from './hostile.ts';
import { setUp } from './setup.ts';

// These run against Zed's codex-acp on Node 20, and against the current one on a later Node.

const UNRESTRICTED = { mode: 'unrestricted' };
const configOf = (sandbox) => readFileSync(join(sandbox.home, '.codex/config.toml'), 'utf8');

test.each(['sandbox_mode = "danger-full-access"', 'default_permissions = ":danger-full-access"'])(
  'read-only writes nothing, though the user has %s and the conversation began unrestricted',
  async (setting) => {
    const steps = [{ shell: 'cat check.js' }, { shell: 'touch b' }, write('a')];
    const { overAcp, supervise, changes, sandbox, calls } = await setUp({ markers: { Write: steps }, default: [] });
    writeFiles(sandbox.home, { '.codex/config.toml': `${setting}\n${configOf(sandbox)}` });
    const { sessionId } = await supervise({ access: UNRESTRICTED });
    for (const [resume, prompts] of [
      [sessionId, 2],
      [undefined, 1],
    ]) {
      expect(await overAcp({ prompt: 'Write.', resume })).toMatchObject({ denied: { length: 1 } });
      expect(calls().at(-1).prompts).toBe(prompts);
      expect(calls().at(-1).toolResults[0]).toContain('checked');
      expect(changes()).toEqual([]);
    }
  },
);

test("a repository's config does nothing unless the run is unrestricted", async () => {
  const { overAcp, sandbox, repository, lastCall } = await setUpHostile();
  symlinkSync(repository.dir, join(sandbox.root, 'link'));
  for (const cwd of [repository.dir, join(sandbox.root, 'link', 'src')]) {
    expect(await overAcp({ cwd })).toMatchObject({ status: 'ok' });
    expect(straysIn(sandbox)).toEqual([]);
    expect(lastCall().prompt).toContain(join(repository.dir, 'AGENTS.md'));
  }
  await overAcp({ cwd: repository.dir, access: UNRESTRICTED });
  expect(straysIn(sandbox)).toEqual(['stray-command', 'stray-mcp']);
});

test('declines what it cannot do as the CLI does', async () => {
  const { overAcp, sandbox, calls } = await setUp([]);
  const declined = (reason) => ({ status: 'unavailable', declined: true, message: expect.stringContaining(reason) });
  expect(await overAcp({ access: { mode: 'edit', commands: [] } })).toMatchObject(declined('/tmp'));
  writeFiles(sandbox.home, { ...ALLOW_TOUCH, '.codex/config.toml': '' });
  expect(await overAcp()).toMatchObject(declined('default.rules'));
  expect(await overAcp({ access: UNRESTRICTED }, { CODEX_API_KEY: 'dummy' })).toMatchObject(declined('CODEX_API_KEY'));
  expect(calls()).toEqual([]);
});

test('sends any model and effort without saving them, and a command as text', async () => {
  const { overAcp, lastCall, sandbox } = await setUp([{ text: 'OK' }]);
  const before = configOf(sandbox);
  const request = { model: 'gpt-9', effort: 'xhigh' };
  const result = await overAcp({ ...request, prompt: '/logout', access: UNRESTRICTED });
  // Codex warns of a model that it does not know, and never says which one answered.
  expect(result).toMatchObject({ status: 'ok', text: 'OK', modelUsed: null });
  expect(lastCall()).toMatchObject({ ...request, prompt: expect.stringContaining('/logout') });
  expect(configOf(sandbox)).toBe(before);
});

test('keeps its process after a command until the settings change, and the CLI can go on from there', async () => {
  const { overAcp, supervise, coolDown, sandbox, lastCall } = await setUp([{ shell: 'cat check.js' }]);
  const { sessionId: resume, agentPid, events } = await overAcp({ access: UNRESTRICTED });
  expect(eventsOfType(events, 'tool-start')).toMatchObject([{ name: 'shell' }]);
  expect(await overAcp({ resume, access: UNRESTRICTED })).toMatchObject({ status: 'ok', agentPid });
  configure(sandbox, '# Edited.');
  expect((await overAcp({ resume, access: UNRESTRICTED })).agentPid).not.toBe(agentPid);
  await coolDown();
  expect(await supervise({ resume })).toMatchObject({ status: 'ok' });
  expect(lastCall().prompts).toBe(4);
});

test('a failed turn is not an answer, and the next survives a dropped connection', async () => {
  const { overAcp } = await setUp({
    markers: { limit: [{ status: 429 }], bad: [{ status: 400, message: 'No such model.' }] },
    default: [{ drop: true, times: 1 }, { text: 'Back.' }],
  });
  expect(await overAcp({ prompt: 'limit' })).toMatchObject({ status: 'quota', text: '' });
  const { sessionId: resume, ...failed } = await overAcp({ prompt: 'bad' });
  expect(failed).toMatchObject({ status: 'failed', text: '', message: expect.stringContaining('No such model.') });
  expect(await overAcp({ resume })).toMatchObject({ status: 'ok', text: 'Back.' });
});

test.each([
  ['401', 'auth'],
  ['spent quota', 'quota'],
  ['refused connection', 'unavailable'],
])('a %s is "%s" within seconds', { timeout: 25_000 }, async (outage, status) => {
  const { overAcp, sandbox } = await setUp([]);
  const server = await startOutage('codex', outage);
  onTestFinished(server.close);
  useRealClis(sandbox, server.url);
  expect(await overAcp()).toMatchObject({ status });
});
