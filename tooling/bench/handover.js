import { OUTAGES, startOutage, useRealClis, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { createMachine } from './machine.js';
import { report } from './report.js';

const LIMIT_SECONDS = 10;

/** From starting atris to the start of the backup's run, on a machine where the lead has never run. */
async function secondsToBackup(engine, outage) {
  const machine = createMachine({ backup: { script: 'echo OK', enforcesReadOnly: true } });
  const server = await startOutage(engine, outage);
  writeFiles(machine.home, { '.atris/ROSTER.md': `## search\n- ${engine}\n- backup\n` });
  const { argv, cwd } = machine.atris(machine.project(1), 'ask', 'Hello?', '--json');
  const env = useRealClis(machine, server.url);
  const start = Date.now();
  const answer = JSON.parse(
    (await execa(argv[0], argv.slice(1), { cwd, env, extendEnv: false, stdin: 'ignore' })).stdout,
  );
  await server.close();
  machine.dispose();
  if (answer.attempts[0].engine !== engine || answer.engine !== 'backup')
    throw new Error(`No handover from ${engine}.`);
  return (Date.parse(answer.startedAt) - start) / 1000;
}

for (const engine of ['claude', 'codex', 'grok', 'gemini', 'opencode']) {
  const times = [];
  for (const outage of OUTAGES) times.push(await secondsToBackup(engine, outage));
  const figure = times.map((seconds, index) => `${OUTAGES[index]}: ${seconds.toFixed(1)} s`).join(', ');
  report(engine, figure, { text: `${LIMIT_SECONDS} s`, met: Math.max(...times) <= LIMIT_SECONDS });
}
