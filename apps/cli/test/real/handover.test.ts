import { OUTAGES, startModelServer, startOutage, useRealClis } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { setUp } from '../support.ts';

const STATUSES = { 401: 'auth', 429: 'quota', 'spent quota': 'quota', 'refused connection': 'unavailable' };

async function askWithBackup(lead, server) {
  onTestFinished(server.close);
  const { engine, json, repo, sandbox } = setUp();
  engine('echo From the backup.', { id: 'backup' });
  repo.commit({ 'atris/ROSTER.md': `## search\n- ${lead}\n- backup\n` });
  const answer = await json(['ask', 'Hello?', '--timeout', '45'], { env: useRealClis(sandbox, server.url) });
  return { ...answer, cooling: (await json(['engine', 'health'])).coolings.map((each) => each.engine) };
}

describe.each(['claude', 'codex', 'opencode', 'gemini', 'grok'])('%s as the lead', (engine) => {
  test.each(OUTAGES)('hands over after a %s', async (outage) => {
    expect(await askWithBackup(engine, await startOutage(engine, outage))).toMatchObject({
      text: 'From the backup.',
      attempts: [
        { engine, status: STATUSES[outage] },
        { engine: 'backup', status: 'ok' },
      ],
      cooling: [engine],
    });
  });

  test('keeps the job after one dropped connection', async () => {
    const server = await startModelServer([{ drop: true, times: 1 }, { text: 'Back.' }]);
    expect(await askWithBackup(engine, server)).toMatchObject({
      text: 'Back.',
      attempts: [{ engine, status: 'ok' }],
      cooling: [],
    });
  });
});
