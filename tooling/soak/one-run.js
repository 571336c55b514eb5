import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as audit from '../../apps/cli/test/faults/rig/audit.js';
import { deservesSuccess, MISBEHAVIOUR, stepsOf } from '../../apps/cli/test/faults/rig/misbehaviour.js';

const SHORT_LIMIT_SECONDS = '1';

/** How long each verb last took when nothing went wrong, from its start and from the engine's. */
const usualMs = new Map();

/** Returns the job, its outcome, whether the kill came in time, and the breaches by kind. */
export async function playRun(project, run, patienceMs) {
  const { verb, lane } = run;
  const fault = MISBEHAVIOUR[run.fault];
  const env = fault.limit && { [fault.limit]: SHORT_LIMIT_SECONDS };
  const started = performance.now();
  const job = project.start({ verb, lane, env, steps: stepsOf(fault, verb) });
  const engineStarted = job.reached('started').then(() => performance.now());
  const [outcome, wasKilled] = await Promise.all([job.ended, killInTime(job, run)]);
  if (run.fault === 'none' && run.kill === 'none')
    usualMs.set(verb, { start: performance.now() - started, engine: performance.now() - (await engineStarted) });

  const deserved = deservesSuccess(fault);
  const survivors = await audit.survivors(job, outcome, patienceMs);
  const failedForNothing = deserved && !wasKilled && outcome.exitCode !== 0;
  const breaches = {
    'false successes': await audit.falseSuccesses(job, outcome, deserved),
    'lost work': [...(await audit.lostWork(job)), ...(await audit.damagedFiles(project))],
    'surviving processes': survivors,
    'false failures': failedForNothing ? [`It exited ${outcome.exitCode}: ${outcome.stderr.slice(-600)}`] : [],
    'rough endings': audit.roughEndings(outcome, { json: run.kill !== 'closed stdout' }),
  };
  // A turn's work is the user's from here on. Left lying, broken work would rightly fail the next check.
  if (verb === 'do') rmSync(join(project.repo.dir, job.work.write), { force: true });
  return { job, outcome, wasKilled, wrote: job.has('wrote'), breaches };
}

async function killInTime(job, { verb, kill, killFrom, killShare }) {
  if (kill === 'none') return false;
  const delay = async () => {
    if (killFrom === 'engine') await job.reached('started');
    await sleep(killShare * (usualMs.get(verb)?.[killFrom] ?? 500));
    return true;
  };
  if (!(await Promise.race([delay(), job.ended.then(() => false)]))) return false;
  if (kill === 'warm host') return killHost(job.project.machine);
  if (kill === 'closed stdout') return Boolean(job.subprocess.stdout.destroy());
  return job.subprocess.kill(kill);
}

/** `warm status` would take longer than most runs. The host's command line names its socket, in the machine's home. */
function killHost({ home }) {
  const isHost = (pid) => audit.readProc(pid, 'cmdline').includes(`warm-host.js\0${home}/`);
  const pid = audit.allPids().find(isHost);
  return Boolean(pid && process.kill(pid, 'SIGKILL'));
}
