import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const GNU_TIME = '/usr/bin/time';
const MS_PER_TICK = 10;
const KEPT_CHARACTERS = 4000;

/** `--rounds` travels in the environment, since some groups run in a process of their own. */
export const roundsOr = (usual) => Number(process.env.BENCH_ROUNDS) || usual;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Wall time in milliseconds. A command measures nothing if it ends with another exit code than expected,
 * or if its output lacks what it `prints`.
 */
export async function time({ argv, cwd, env, exitCode = 0, prints = '' }) {
  const start = performance.now();
  const child = spawn(argv[0], argv.slice(1), { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const tails = { stdout: '', stderr: '' };
  let hasPrinted = prints === '';
  for (const name of Object.keys(tails)) {
    child[name].on('data', (text) => {
      hasPrinted ||= name === 'stdout' && (tails[name] + text).includes(prints);
      tails[name] = (tails[name] + text).slice(-KEPT_CHARACTERS);
    });
  }
  const [code] = await once(child, 'close');
  const elapsed = performance.now() - start;
  if (code !== exitCode) throw new Error(`${argv.join(' ')} exited with ${code}:\n${tails.stderr || tails.stdout}`);
  if (!hasPrinted) throw new Error(`${argv.join(' ')} did not print "${prints}":\n${tails.stdout}`);
  return elapsed;
}

/** What each case gave in each round. They take turns, so that a busy moment costs them all alike. */
export async function sample(cases, usualRounds) {
  const rounds = roundsOr(usualRounds);
  const warmUps = rounds > 5 ? 2 : 1;
  const samples = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round += 1) {
    for (const [name, command] of Object.entries(cases)) {
      const result = await run(command);
      if (round >= 0 && result !== undefined) samples[name].push(result);
    }
  }
  return samples;
}

/** The median of each case, or undefined for a peer that never worked. */
export async function compare(cases, usualRounds) {
  const samples = await sample(cases, usualRounds);
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

/** Someone else's program as a case. A run that fails gives no sample, and is kept in `failures`. */
export function peer(name, command) {
  const attempt = async () => {
    attempt.runs += 1;
    try {
      return await run(command);
    } catch (error) {
      attempt.failures.push(error.message);
    }
  };
  return Object.assign(attempt, { label: name, runs: 0, failures: [] });
}

const run = (command) => (typeof command === 'function' ? command() : time(command));

/** The command under GNU time, and a way to read afterwards the peak resident memory of its largest process. */
export function recordingMemory({ argv, ...rest }) {
  if (!existsSync(GNU_TIME)) throw new Error(`Measuring memory needs GNU time at ${GNU_TIME}. Install \`time\`.`);
  const file = join(rest.env.TMPDIR, 'peak-memory');
  return {
    command: { ...rest, argv: [GNU_TIME, '--quiet', '--format=%M', `--output=${file}`, ...argv] },
    megabytes: () => toMegabytes(readFileSync(file, 'utf8')),
  };
}

export async function timeAndMemory(plain) {
  const { command, megabytes } = recordingMemory(plain);
  return { elapsed: await time(command), megabytes: megabytes() };
}

/** `VmRSS` is a running process's resident memory, and `VmHWM` its peak. */
export function megabytesOf(pid, field) {
  return toMegabytes(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
}

const toMegabytes = (kibibytes) => (Number(kibibytes) * 1024) / 1e6;

/** The case, giving `{ wall, cpu }`. It needs a process namespace of its own, as an offline group has. */
export function withCpu(command) {
  return async () => {
    const before = cpuOfOthers();
    const wall = await run(command);
    return wall === undefined ? undefined : { wall, cpu: cpuOfOthers() - before };
  };
}

/** CPU comes in ticks of 10 ms, which a mean evens out and a median would not. */
export function summarise(samples) {
  if (samples.length === 0) return {};
  return {
    wall: median(samples.map(({ wall }) => wall)),
    cpu: samples.reduce((sum, { cpu }) => sum + cpu, 0) / samples.length,
  };
}

/** Of every other process in this namespace, ended or not, so the warm host and its agents count too. */
function cpuOfOthers() {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  try {
    const ticks = pids.flatMap((pid) => {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
      return fields.slice(Number(pid) === process.pid ? 13 : 11, 15);
    });
    return ticks.reduce((sum, each) => sum + Number(each), 0) * MS_PER_TICK;
  } catch (error) {
    // A process ended meanwhile, and its time went to a parent that may have been read already.
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return cpuOfOthers();
    throw error;
  }
}
