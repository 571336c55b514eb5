import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFiles } from '@atris/testkit';
import { createMachine } from './machine.js';
import { compare, time } from './measure.js';
import { report } from './report.js';

const ROUNDS = 15;
const MS_PER_TICK = 10;
const argv = ['node', fileURLToPath(new URL('instant-agent.js', import.meta.url))];

if (Number.parseInt(process.versions.node, 10) < 22) {
  report('acpx', 'not run: it needs Node 22 or later');
  process.exit();
}

const machine = createMachine({ direct: { acp: argv, enforcesReadOnly: true }, copied: { acp: argv } });
writeFiles(machine.home, { '.acpx/config.json': JSON.stringify({ agents: { stub: { argv } } }) });
const cwd = machine.project(20);
const acpx = (...args) =>
  machine.node(cwd, join(process.env.PEERS, 'node_modules/.bin/acpx'), '--format', 'quiet', 'stub', ...args);
const run = (engine, ...flags) => machine.atris(cwd, 'run', '-p', engine, ...flags, 'hi');

const fresh = { acpx: acpx('exec', 'hi'), direct: run('direct'), copied: run('copied') };
const wall = await compare(fresh, ROUNDS);
const cpu = {};
for (const [name, command] of Object.entries(fresh)) {
  const before = cpuOfOthers();
  for (let round = 0; round < ROUNDS; round += 1) await time(command);
  cpu[name] = (cpuOfOthers() - before) / ROUNDS;
}
await time(acpx('sessions', 'new'));
const continued = await compare(
  { acpx: acpx('hi'), direct: run('direct', '--lane', 'acp'), copied: run('copied', '--lane', 'acp') },
  ROUNDS,
);
await time(acpx('sessions', 'close'));
await time(machine.atris(cwd, 'warm', 'stop'));
machine.dispose();

for (const [name, times, limit] of [
  ['A new conversation', wall, 3],
  ['A continued conversation', continued, 6],
  ['CPU for a new conversation', cpu, 2],
]) {
  for (const [engine, suffix] of [
    ['direct', ''],
    ['copied', ', in a snapshot of 20 files'],
  ]) {
    const ratio = times.acpx / times[engine];
    const figure = `${times[engine].toFixed(0)} ms, and acpx ${times.acpx.toFixed(0)} ms: ${ratio.toFixed(1)} x`;
    report(name + suffix, figure, { text: `${limit} x`, met: ratio >= limit });
  }
}

/** Of every other process in this namespace, ended or not, so the warm host and its agents count too. */
function cpuOfOthers() {
  const ticks = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
      return fields.slice(Number(pid) === process.pid ? 13 : 11, 15);
    });
  return ticks.reduce((sum, each) => sum + Number(each), 0) * MS_PER_TICK;
}
