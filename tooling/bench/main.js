// Prints the figures of docs/performance.md. Arguments name the groups to run; the default is all.
// `--rounds N` replaces each group's own number of rounds.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { ensureNode24 } from '../scripts/node-24.js';
import { prepare } from '../scripts/prepare.js';
import { offlineGroup, withAgentClis, withPeers } from './offline.js';
import { report, reportError } from './report.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { issues: { type: 'string' }, trees: { type: 'string' }, rounds: { type: 'string' } },
});

const nodeForAcpx = () => (Number.parseInt(process.versions.node, 10) < 22 ? ensureNode24() : process.execPath);

const GROUPS = {
  'start-up': async () => (await import('./start-up.js')).startUp,
  adapters: async () => (await import('./adapters.js')).adapters,
  fan: async () => (await import('./fan.js')).fan,
  warm: async () => offlineGroup('warm.js', withAgentClis),
  repl: async () => offlineGroup('repl.js', withAgentClis),
  acpx: async () => offlineGroup('acpx.js', withPeers, nodeForAcpx()),
  overhead: async () => offlineGroup('overhead.js'),
  queue: async () => offlineGroup('queue.js', withPeers),
  machines: async () => (await import('./machines.js')).machines,
  contention: async () => (await import('./contention.js')).contention,
  'large-project': async () => (await import('./large-project.js')).largeProject,
  grounding: async () => (await import('./grounding.js')).grounding,
  localisation: async () => (await import('./localisation.js')).localisation(options),
  prompts: async () => (await import('./prompts.js')).prompts,
  handover: async () => offlineGroup('handover.js', withAgentClis),
  history: async () => (await import('./history.js')).history,
  memory: async () => (await import('./memory.js')).memory,
  features: async () => offlineGroup('features/main.js'),
};

const names = positionals.length > 0 ? positionals : Object.keys(GROUPS);
const unknown = names.find((name) => !GROUPS[name]);
if (unknown) {
  console.error(`There is no group "${unknown}". Use ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}
if (options.rounds !== undefined) {
  if (!/^[1-9]\d*$/.test(options.rounds)) {
    console.error(`--rounds takes a whole number from 1, not "${options.rounds}".`);
    process.exit(2);
  }
  process.env.BENCH_ROUNDS = options.rounds;
}

prepare();
console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n## ${name}\n\n| Case | Result | Target |\n| --- | --- | --- |`);
  const start = performance.now();
  try {
    await (await GROUPS[name]())(report);
  } catch (error) {
    reportError('The rest of the group', error);
  }
  console.log(`\nThe group took ${((performance.now() - start) / 1000).toFixed(0)} s.`);
}
