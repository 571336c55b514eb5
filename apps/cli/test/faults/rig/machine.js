import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createSandbox, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { startEndpoint } from './endpoint.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const STUB = here('stub.js');
const CODE_CACHE = here('../../../../../.cache/compiled');
const LONGEST_COMMAND_MS = 150_000;

/** The engine that takes each lane. `command` is the CLI lane too, with plain text where `cli` has JSON lines. */
export const ENGINES = { command: 'piped', cli: 'claude', acp: 'warm', fast: 'fast' };
export const LANES = Object.keys(ENGINES);
export const READERS = ['ask', 'run', 'fan'];
export const WRITERS = ['do', 'build'];
export const VERBS = [...READERS, ...WRITERS];

const APPROVAL = JSON.stringify({ complete: true, confidence: 90, findings: [], remainingWork: [] });
const PROJECT = {
  'work/first.txt': 'first\n',
  'staged.txt': 'committed\n',
  'unstaged.txt': 'committed\n',
  '.gitignore': 'ignored.txt\n',
  'check.sh': '! grep -rq BROKEN work\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }\n',
};
/** What the user has not committed, in every project. */
export const USERS_FILES = Object.fromEntries(
  ['staged', 'unstaged', 'untracked', 'ignored'].map((state) => [`${state}.txt`, `${state} by the user\n`]),
);

/**
 * A throwaway machine with the misbehaving engine on every lane, a `judge` that approves and a `backup` that works.
 * `program` stands for atris. `wrapper` goes before each command, and `view` gives a test the file that a command sees.
 */
export async function createMachine({ program = here('../../../bin/run.cjs') } = {}) {
  const sandbox = createSandbox();
  const home = join(sandbox.home, '.atris');
  const notesFolder = join(sandbox.root, 'notes');
  for (const folder of [home, notesFolder]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  sandbox.env.NODE_COMPILE_CACHE ??= CODE_CACHE;
  const endpoint = await startEndpoint(notesFolder);
  const stub = (lane) => [process.execPath, STUB, lane, notesFolder];
  const script = (text) => ['sh', '-c', `cat >/dev/null; ${text}`];
  sandbox.program('claude', `#!/bin/sh\nexec '${stub('cli').join("' '")}' "$@"\n`);
  const engines = {
    piped: { command: stub('command') },
    claude: { unrestricted: true, model: 'claude-stub' },
    warm: { acp: stub('acp') },
    fast: { unrestricted: true, endpoint: endpoint.url, model: 'small' },
    judge: { command: script(`echo '${APPROVAL}'`), enforcesReadOnly: true },
    backup: { command: script('echo backup > work/backup.txt; echo From the backup.') },
  };
  writeFiles(home, { 'settings.json': JSON.stringify({ engines }), 'ROSTER.md': '## review\n- judge\n' });

  let tickets = 0;
  const machine = {
    sandbox,
    home,
    wrapper: [],
    view: (path) => path,
    atris: (cwd, args, options) => machine.run(cwd, [process.execPath, program, ...args], options),
    run(cwd, words, { env, ...options } = {}) {
      const [file, ...rest] = [...machine.wrapper, ...words];
      const limit = { timeout: LONGEST_COMMAND_MS, killSignal: 'SIGKILL' };
      const whole = { env: { ...sandbox.env, ...env }, extendEnv: false };
      return execa(file, rest, { cwd, input: '', reject: false, ...whole, ...limit, ...options });
    },
    newTicket(steps) {
      const number = ++tickets;
      const notes = join(notesFolder, String(number));
      const work = { write: `work/${number}.txt`, content: `work ${number}\n` };
      mkdirSync(notes);
      writeFileSync(join(notes, 'steps'), JSON.stringify(steps(work)));
      return { name: `ticket-${number}`, notes, work };
    },
    project: (name = 'project') => createProject(machine, name),
    /** A warm host exits when its home is gone. */
    dispose() {
      endpoint.close();
      sandbox.dispose();
    },
  };
  return machine;
}

function createProject(machine, name) {
  const repo = machine.sandbox.repository(PROJECT, name);
  repo.write(USERS_FILES);
  repo.git('add', 'staged.txt');
  const atris = (args, options) => machine.atris(repo.dir, args, options);
  const project = {
    machine,
    repo,
    atris,
    json: async (args, options) => outcomeOf(await atris([...args, '--json'], options)),
    /** Unlike `repo.git`, it holds up no other test. */
    git: async (...args) => (await machine.run(repo.dir, ['git', ...args])).stdout,
    start: (request) => startJob(project, request),
  };
  return project;
}

/**
 * Gives a verb to the engine of a lane, or with no lane to whom the roster names. `steps` is given the step that
 * writes this job's own piece of work, and returns the engine's orders.
 */
function startJob(project, { verb, lane, steps, flags = [], padding = '', json = true, ...options }) {
  const { name, notes, work } = project.machine.newTicket(steps);
  const prompt = `${WRITERS.includes(verb) ? `Add a file for ${name}.` : `What is ${name}?`}${padding}`;
  const engine = lane ? [verb === 'run' || verb === 'fan' ? '-p' : '--engine', ENGINES[lane]] : [];
  const slots = verb === 'fan' && lane ? ['-w', '2'] : [];
  const args = [verb, '-', ...engine, ...slots, ...flags, ...(json ? ['--json'] : [])];
  const subprocess = project.atris(args, { input: prompt, ...options });
  let hasEnded = false;
  const ended = subprocess.then((result) => {
    hasEnded = true;
    return outcomeOf(result);
  });
  const has = (note) => existsSync(join(notes, note));
  return {
    project,
    verb,
    lane,
    flags,
    prompt,
    work,
    subprocess,
    ended,
    has,
    read: (note) => (has(note) ? readFileSync(join(notes, note), 'utf8') : ''),
    mark: (note) => writeFileSync(join(notes, note), ''),
    /** Whether the engine got as far as that mark before atris ended. */
    async reached(note) {
      while (!has(note) && !hasEnded) await sleep(25);
      return has(note);
    },
  };
}

/** `runs` are the engine runs of any verb's JSON, the judge's left out. */
function outcomeOf({ exitCode, signal, timedOut, stdout, stderr }) {
  let document;
  try {
    document = JSON.parse(stdout);
  } catch {
    // The audit reports it, if there should have been one.
  }
  const all = document?.slots ?? document?.runs ?? document?.tasks?.[0]?.runs ?? (document?.id ? [document] : []);
  const runs = all.filter(({ engine }) => engine !== 'judge');
  return { exitCode, signal, timedOut, stdout, stderr, document, runs };
}
