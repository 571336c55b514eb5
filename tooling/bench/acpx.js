import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFiles } from '@atris/testkit';
import { createMachine } from './machine.js';
import { peer, sample, summarise, time, withCpu } from './measure.js';
import { ms, report, reportFailures } from './report.js';

const argv = ['node', fileURLToPath(new URL('instant-agent.js', import.meta.url))];

const machine = createMachine({ direct: { acp: argv, enforcesReadOnly: true }, copied: { acp: argv } });
writeFiles(machine.home, { '.acpx/config.json': JSON.stringify({ agents: { stub: { argv } } }) });
const cwd = machine.project(20);
const acpx = (...args) =>
  machine.node(cwd, join(process.env.PEERS, 'node_modules/.bin/acpx'), '--format', 'quiet', 'stub', ...args);
const answering = (command) => withCpu({ ...command, prints: 'OK' });

report('Both run on', `Node ${process.version}`);
await beside('A new conversation', acpx('exec', 'hi'), [], { wall: 3, cpu: 2 });
await time(acpx('sessions', 'new'));
await beside('A continued conversation', acpx('hi'), ['--lane', 'acp'], { wall: 6 });
await time(acpx('sessions', 'close'));
await time(machine.atris(cwd, 'warm', 'stop'));
machine.dispose();

async function beside(name, command, flags, limits) {
  const theirs = peer('acpx', answering(command));
  const run = (engine) => answering(machine.atris(cwd, 'run', '-p', engine, ...flags, 'hi'));
  const samples = await sample({ theirs, direct: run('direct'), copied: run('copied') }, 5);
  reportFailures(name, theirs);
  for (const [measure, limit] of Object.entries(limits)) {
    const other = summarise(samples.theirs)[measure];
    for (const [engine, suffix] of Object.entries({ direct: '', copied: ', in a snapshot of 20 files' })) {
      const row = `${name}${suffix}${measure === 'cpu' ? ': CPU' : ''}`;
      const ours = summarise(samples[engine])[measure];
      if (other === undefined) report(row, `${ms(ours)}, and no figure for acpx`);
      else {
        const target = { text: `${limit} x`, met: other >= limit * ours };
        report(row, `${ms(ours)}, and acpx ${ms(other)}: ${(other / ours).toFixed(1)} x`, target);
      }
    }
  }
}
