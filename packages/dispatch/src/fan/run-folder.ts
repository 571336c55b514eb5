import { createHash, randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { AtrisError, type Environment, messageOf } from '@atris/core';
import { currentOwner, isAlive, type Owner } from '@atris/process';
import { makePrivateFolder, PRIVATE_FILE, replaceFile } from '@atris/store';

const RUN_ID = /^\w[\w.@+-]{0,99}$/;

// These two shapes, and the files' names, are those that readers of meta-cli's run folders expect.
export interface RunFile {
  schema_version: 1;
  run_id: string;
  status: 'running' | 'interrupted' | 'ok' | 'partial' | 'failed';
  /** The lane that was asked for. */
  engine: string;
  providers: string;
  started_at: string;
  ended_at: string | null;
  prompt_bytes: number;
  prompt_sha256: string;
  slots?: string[];
  owner?: Owner;
}

export interface SlotFile {
  provider: string;
  slot: string;
  /** The lane that was used. */
  engine: string;
  lane_fallback?: string;
  session_id?: string;
  resumed?: boolean;
  cmd: string;
  cwd: string;
  started_at: string;
  ended_at: string | null;
  duration_ms: number | null;
  exit_code: number | null;
  dry_run: boolean;
  status?: string;
  model?: string;
  branch?: string;
  /** The id of the run in atris's own record. */
  run?: string;
}

/** `out`, else META_RUNS_DIR, else `.meta-runs`, from the folder that the user is in. */
export function runsParent(from: string, env: Environment, out?: string): string {
  return resolve(from, out || env.META_RUNS_DIR || '.meta-runs');
}

export function checkRunId(id: string): string {
  if (RUN_ID.test(id) && !id.includes('..')) return id;
  throw new AtrisError('usage', `"${id}" cannot be a run id; use letters, digits, dots and dashes, and no path.`);
}

/** The folder of one `run` or `fan`. It is complete enough to collect at every moment. */
export class RunFolder {
  readonly dir: string;
  readonly run: RunFile;
  /** The latest content of each file that is written whole. */
  readonly #written = new Map<string, string>();

  constructor(dir: string, run: RunFile) {
    this.dir = dir;
    this.run = run;
  }

  /** `prompt` must already be masked. */
  static create(
    parent: string,
    prompt: string,
    facts: { id?: string; lane: string; slots: string[]; providers: string[] },
  ): RunFolder {
    const started = new Date().toISOString();
    const id = facts.id ?? `${started.replace(/[-:]|\.\d+/g, '')}-${randomBytes(2).toString('hex')}`;
    const dir = join(parent, checkRunId(id));
    try {
      makeParent(parent);
      mkdirSync(dir, { mode: 0o700 });
    } catch (error) {
      const reason = existsSync(dir)
        ? 'exists already; choose another --run-id'
        : `cannot be made (${messageOf(error)}); choose another place with -o`;
      throw new AtrisError('usage', `${dir} ${reason}.`);
    }
    const folder = new RunFolder(dir, {
      schema_version: 1,
      run_id: id,
      status: 'running',
      engine: facts.lane,
      providers: facts.providers.join(','),
      started_at: started,
      ended_at: null,
      prompt_bytes: Buffer.byteLength(prompt),
      prompt_sha256: createHash('sha256').update(prompt).digest('hex'),
      slots: facts.slots,
      owner: currentOwner(),
    });
    folder.#write('.gitignore', '*\n');
    folder.#write('prompt.txt', prompt);
    folder.#write('run.json', folder.run);
    folder.#makeSlots();
    return folder;
  }

  static open(dir: string): RunFolder {
    const run = readJson<RunFile>(join(dir, 'run.json'));
    if (typeof run?.run_id !== 'string')
      throw new AtrisError('usage', `There is no run at ${dir}; -o or --dir names another place.`);
    checkRunId(run.run_id);
    const isAbandoned = run.status === 'running' && run.owner && !isAlive(run.owner);
    return new RunFolder(dir, isAbandoned ? { ...run, status: 'interrupted' } : run);
  }

  /** By when it started, since `--run-id` may give a folder any name. */
  static latest(parent: string): RunFolder {
    const [latest] = (existsSync(parent) ? readdirSync(parent) : [])
      .map((name) => ({ name, at: readJson<RunFile>(join(parent, name, 'run.json'))?.started_at }))
      .filter(({ at }) => typeof at === 'string')
      .sort((a, b) => String(b.at).localeCompare(String(a.at)));
    if (!latest) throw new AtrisError('usage', `There is no run in ${parent}; -o or --dir names another place.`);
    return RunFolder.open(join(parent, latest.name));
  }

  append(slot: string, stream: 'stdout' | 'stderr', text: string): void {
    this.#restoreIfGone();
    appendFileSync(join(this.dir, slot, `${stream}.txt`), text, { mode: PRIVATE_FILE });
  }

  writeSlot(meta: SlotFile): void {
    this.#write(`${meta.slot}/meta.json`, meta);
  }

  writeSession(slot: string, handle: { sessionId: string; cwd: string }): void {
    this.#write(`${slot}/state/session.json`, { ...handle, protocolVersion: 1 });
  }

  readSlot(slot: string): SlotFile | undefined {
    return readJson(join(this.dir, slot, 'meta.json'));
  }

  finish(status: RunFile['status']): void {
    Object.assign(this.run, { status, ended_at: new Date().toISOString(), owner: undefined });
    this.#write('run.json', this.run);
  }

  #write(name: string, content: string | object): void {
    const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;
    this.#restoreIfGone();
    this.#written.set(name, text);
    makePrivateFolder(dirname(join(this.dir, name)));
    replaceFile(join(this.dir, name), text);
  }

  #makeSlots(): void {
    for (const slot of this.run.slots ?? []) {
      makePrivateFolder(join(this.dir, slot));
      for (const stream of ['stdout', 'stderr'] as const) this.append(slot, stream, '');
    }
  }

  /** Git ignores the folder, so a `git clean -x` by the user or an engine removes it, and that must not end the run. */
  #restoreIfGone(): void {
    if (existsSync(this.dir)) return;
    makeParent(dirname(this.dir));
    makePrivateFolder(this.dir);
    for (const [name, text] of this.#written) this.#write(name, text);
    this.#makeSlots();
  }
}

/** Only a folder that atris made may ignore itself: `-o .` must not hide the project from git. */
function makeParent(parent: string): void {
  if (mkdirSync(parent, { recursive: true, mode: 0o700 }))
    writeFileSync(join(parent, '.gitignore'), '*\n', { mode: PRIVATE_FILE });
}

function readJson<Content>(path: string): Content | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}
