// The promises that hold whatever went wrong. Each function returns a sentence for each breach that it finds.
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { USERS_FILES, WRITERS } from './machine.js';

const PATIENCE_MS = 20_000;

const contentOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const breaches = (...found) => found.filter(Boolean);

/** `deserved` says whether the engine did its job. */
export async function falseSuccesses({ project, verb, work, has }, { exitCode, runs }, deserved) {
  const isDone = exitCode === 0;
  const landed = verb === 'build' && (await project.git('show', `HEAD:${work.write}`));
  const isInPlace = verb === 'build' ? landed : contentOf(project.machine.view(join(project.repo.dir, work.write)));
  return breaches(
    isDone && !deserved && 'It exited 0, though the engine had not done its job.',
    isDone && runs.length > 0 && !runs.some(({ status }) => status === 'ok') && 'It exited 0 with no run that was ok.',
    isDone && WRITERS.includes(verb) && has('wrote') && !isInPlace && 'It exited 0, and the work is not in place.',
    landed && !deserved && 'Work that was broken or unfinished is on the target.',
  );
}

/** The engine marks `wrote` once its file is written. From then on some copy of it must exist. */
export async function lostWork({ project, work, has }) {
  if (!has('wrote')) return [];
  const folders = [project.machine.view(project.repo.dir), ...worktreesOf(project.machine)];
  if (folders.some((folder) => contentOf(join(folder, work.write))?.includes(work.content))) return [];
  const history = await project.git('log', '--branches', '--format=', '--patch', '--', work.write);
  return breaches(!history.includes(`+${work.content.trim()}`) && `${work.write} is in no folder and on no branch.`);
}

export async function damagedFiles({ machine, repo, git }) {
  const changed = Object.keys(USERS_FILES).filter(
    (name) => contentOf(machine.view(join(repo.dir, name))) !== USERS_FILES[name],
  );
  const status = await git('--no-optional-locks', 'status', '--porcelain', '--', ...Object.keys(USERS_FILES));
  return breaches(
    ...changed.map((name) => `The user's ${name} has changed.`),
    status !== 'M  staged.txt\n M unstaged.txt\n?? untracked.txt' && `The user's index has changed: ${status}`,
  );
}

/** A watchdog or a warm host may need a few seconds. Otherwise all must be gone when atris exits. */
export async function survivors({ lane, read }, { signal }, patienceMs = PATIENCE_MS) {
  const pids = read('pids').split('\n').filter(Boolean).map(Number);
  const left = await whenEmpty(() => pids.filter(isRunning), signal || lane === 'acp' ? patienceMs : 0);
  return left.map((pid) => `Process ${pid} is still running.`);
}

/** Whatever happened, a user gets sentences and a script gets JSON, in bounded time. */
export function roughEndings({ signal, timedOut, stderr, document }, { json = true } = {}) {
  return breaches(
    timedOut && 'It never ended.',
    /^\s+at .*:\d+:\d+\)?$|ATRIS_DEBUG|Cannot use \/.*, and try again/m.test(stderr) &&
      `It showed an error of its own: ${stderr.slice(-600)}`,
    json && !signal && !document && 'Its stdout is not one JSON document.',
  );
}

/** Every process that has anything to do with the machine, once they have had time to end. Linux only. */
export function processesOn({ sandbox }, patienceMs = PATIENCE_MS) {
  const isOnMachine = (pid) =>
    [() => readlinkSync(`/proc/${pid}/cwd`), ...['cmdline', 'environ'].map((name) => () => readProc(pid, name))].some(
      (read) => unlessGone(read)?.includes(sandbox.root),
    );
  return whenEmpty(() => allPids().filter(isOnMachine), patienceMs);
}

export function allPids() {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(Number);
}

export function readProc(pid, name) {
  return unlessGone(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? '';
}

/** A zombie has ended, though its pid is still there. */
export function isRunning(pid) {
  return Boolean(unlessGone(() => process.kill(pid, 0))) && !/\) Z /.test(readProc(pid, 'stat'));
}

export async function whenEmpty(list, patienceMs = PATIENCE_MS) {
  const start = performance.now();
  let left = await list();
  while (left.length > 0 && performance.now() - start < patienceMs) {
    await sleep(100);
    left = await list();
  }
  return left;
}

/** Those of engines. What a check was given is a copy that may go at any time. */
function worktreesOf({ home, view }) {
  const below = (folder) => (unlessGone(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
  const slots = below(view(join(home, 'worktrees'))).filter((slot) => !/-check-\d+$/.test(slot));
  return slots.flatMap((slot) => below(join(slot, 'tree')));
}

function unlessGone(look) {
  try {
    return look();
  } catch {
    return undefined;
  }
}
