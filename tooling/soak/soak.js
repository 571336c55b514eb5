import * as audit from '../../apps/cli/test/faults/rig/audit.js';
import { createMachine } from '../../apps/cli/test/faults/rig/machine.js';
import { growthOf, measureHost } from './host.js';
import { playRun } from './one-run.js';
import { planRuns } from './plan.js';

const KINDS = [
  'false successes',
  'lost work',
  'surviving processes',
  'warm host growth',
  'false failures',
  'rough endings',
];
const WARM_UP = { verb: 'ask', lane: 'acp', fault: 'none', kill: 'none' };
// A new process grows for a while, as its code is compiled and its heap sized.
const WARM_UP_SHARE = 0.3;

/**
 * Several projects on one machine share its database and its warm host. The runs that kill a host have a machine of
 * their own, so that the other host lasts and can be measured. `program` stands for atris.
 */
export async function soak({ runs, seed, atOnce, program, patienceMs, onRun = () => {} }) {
  const start = performance.now();
  const plan = planRuns({ runs, seed });
  const machines = [await createMachine({ program }), await createMachine({ program })];
  const projects = Array.from({ length: atOnce }, (_, index) => machines[0].project(`project-${index}`));
  const apart = machines[1].project();
  const breaches = Object.fromEntries(KINDS.map((kind) => [kind, []]));
  const record = (kind, where, found) => breaches[kind].push(...found.map((text) => `${where}: ${text}`));
  const played = [];

  const playAll = async (queue, project) => {
    for (let run = queue.shift(); run; run = queue.shift()) {
      const result = await playRun(project, run, patienceMs);
      for (const [kind, found] of Object.entries(result.breaches)) record(kind, describe(run), found);
      onRun(played.push({ ...run, ...result }));
    }
  };
  const playAndMeasure = async (part) => {
    const [hostKills, others] = [true, false].map((wanted) =>
      part.filter(({ kill }) => (kill === 'warm host') === wanted),
    );
    await Promise.all([playAll(hostKills, apart), ...projects.map((project) => playAll(others, project))]);
    return measureAtRest(projects[0], patienceMs);
  };

  try {
    const warmUp = Math.ceil(runs * WARM_UP_SHARE);
    const host = [await playAndMeasure(plan.slice(0, warmUp)), await playAndMeasure(plan.slice(warmUp))];
    record('warm host growth', 'the host', host.every(Boolean) ? growthOf(...host) : ['There is none to measure.']);

    // Recovery and pruning are where work would be cleared away.
    for (const project of [...projects, apart]) await project.atris(['task', 'list']);
    for (const project of [projects[0], apart]) {
      record('lost work', 'the record', await missingRecords(project, played));
      await project.atris(['runs', 'prune', '--days', '0']);
      await project.atris(['warm', 'stop']);
    }
    for (const run of played.filter(({ verb }) => verb === 'build'))
      record('lost work', `${describe(run)}, after pruning`, await audit.lostWork(run.job));
    for (const machine of machines) record('surviving processes', 'the end', await endSurvivors(machine, patienceMs));
    return { played, breaches, host, elapsedMs: performance.now() - start };
  } finally {
    for (const machine of machines) machine.dispose();
  }
}

function describe({ number, verb, lane, fault, kill }) {
  return `run ${number} (${verb}, ${lane}, fault: ${fault}, kill: ${kill})`;
}

async function measureAtRest(project, patienceMs) {
  await playRun(project, WARM_UP, patienceMs);
  let measure;
  // An agent that is being ended is no longer listed, and still has its processes and pipes.
  await audit.whenEmpty(async () => {
    const [host] = (await project.json(['warm', 'status'])).document?.hosts ?? [];
    measure = host && measureHost(host);
    return measure?.children || measure?.busyAgents ? [measure] : [];
  }, patienceMs);
  return measure;
}

async function missingRecords(project, played) {
  const listed = (await project.json(['runs', '--limit', '100000'])).document?.runs ?? [];
  const statuses = new Map(listed.map(({ id, status }) => [id, status]));
  const reported = played
    .filter(({ job }) => job.project.machine === project.machine)
    .flatMap(({ outcome }) => outcome.runs);
  return [
    ...reported
      .filter(({ id, status }) => id && statuses.get(id) !== status)
      .map(({ id }) => `Run ${id} is not as it was reported.`),
    ...listed.filter(({ status }) => status === 'running').map(({ id }) => `Run ${id} is still running.`),
  ];
}

async function endSurvivors(machine, patienceMs) {
  return (await audit.processesOn(machine, patienceMs)).map((pid) => {
    const command = audit.readProc(pid, 'cmdline').replaceAll('\0', ' ');
    if (audit.isRunning(pid)) process.kill(pid, 'SIGKILL');
    return `Process ${pid} was still running: ${command}`;
  });
}
