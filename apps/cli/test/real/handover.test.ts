import { outageStep } from '@atris/testkit';
import { expect, test } from 'vitest';
import { ENGINES, withModel } from './support.ts';

const REFUSALS = { 401: 'auth', 429: 'quota', 'spent quota': 'quota' };

test.each(ENGINES)(
  '%s as the lead keeps the job after one dropped connection, and hands over in each outage',
  { timeout: 120_000 },
  async (lead) => {
    const markers = Object.fromEntries(Object.keys(REFUSALS).map((name) => [`Case ${name}`, [outageStep(lead, name)]]));
    const { run, engine, repo, server } = await withModel({
      markers,
      default: [{ drop: true, times: 1 }, { text: 'Back.' }],
    });
    engine('echo From the backup.', { id: 'backup' });
    repo.commit({ 'atris/ROSTER.md': `## search\n- ${lead}\n- backup\n` });
    const ask = async (prompt) => {
      const answer = await run('ask', prompt, '--timeout', '45');
      const { cleared } = await run('engine', 'health', '--clear');
      return { ...answer, cooling: cleared.map((each) => each.engine) };
    };
    const handedOver = (status) => ({
      text: 'From the backup.',
      attempts: [
        { engine: lead, status },
        { engine: 'backup', status: 'ok' },
      ],
      cooling: [lead],
    });

    expect(await ask('Hello?')).toMatchObject({
      text: 'Back.',
      attempts: [{ engine: lead, status: 'ok' }],
      cooling: [],
    });
    for (const [name, status] of Object.entries(REFUSALS))
      expect(await ask(`Case ${name}`), name).toMatchObject(handedOver(status));
    await server.close();
    expect(await ask('Hello?'), 'refused connection').toMatchObject(handedOver('unavailable'));
  },
);
