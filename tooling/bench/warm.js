import { startModelServer, useRealClis } from '@atris/testkit';
import { createMachine } from './machine.js';
import { compare, peer, time } from './measure.js';
import { ms, report, reportFailures } from './report.js';

const TIMES_FASTER = 5;
// Where auto is the CLI lane too, the two differ by noise alone.
const NOISE = 1.1;
const VENDOR_COMMANDS = {
  gemini: ['gemini', '--skip-trust', '-p', 'hi'],
  opencode: ['opencode', 'run', 'hi'],
  grok: ['grok', '-p', 'hi'],
  codex: ['codex', 'exec', 'hi'],
  claude: ['claude', '-p', 'hi'],
};
const SLOW_STARTERS = ['gemini', 'opencode'];

const server = await startModelServer([{ text: 'OK' }]);
for (const [engine, argv] of Object.entries(VENDOR_COMMANDS)) {
  const machine = createMachine();
  const cwd = machine.project(20);
  const env = { ...useRealClis(machine, server.url), PWD: cwd };
  const atris = (...args) => ({ ...machine.atris(cwd, ...args), env });
  const run = (...flags) => ({ ...atris('run', '-p', engine, ...flags, 'hi'), prints: 'OK' });
  const cases = {
    vendor: peer(engine, { argv, cwd, env, prints: 'OK' }),
    cli: run('--lane', 'cli'),
    acp: run('--lane', 'acp', '--new'),
    auto: run(),
  };
  const { vendor, cli, acp, auto } = await compare(cases, SLOW_STARTERS.includes(engine) ? 3 : 11);
  await time(atris('warm', 'stop'));
  machine.dispose();

  const target = SLOW_STARTERS.includes(engine) && { text: `${TIMES_FASTER} x`, met: vendor / auto >= TIMES_FASTER };
  const row = `${engine}, its own command`;
  reportFailures(row, cases.vendor);
  if (vendor) report(row, `${ms(vendor)}, and ${ms(auto)} on auto: ${(vendor / auto).toFixed(1)} x`, target);
  report(`${engine}, by lane`, `cli ${ms(cli)}, acp ${ms(acp)}, auto ${ms(auto)}`, {
    text: 'auto no slower than cli',
    met: auto <= cli * NOISE,
  });
}
await server.close();
