import { type BillingRoute, type Listener, type Machine, messageOf, type Receipt } from '@atris/core';
import { makePrivateFolder } from '@atris/store';
import { inspectAccount, machineFor } from './account.ts';
import type { CatalogEntry, DispatchContext } from './context.ts';
import { dispatch } from './dispatch.ts';
import { defaultEngine, installAdvice, loadWorker, type Worker } from './worker.ts';

const SMOKE_PROMPT = 'Reply with the word OK.';
const SMOKE_LIMITS = { totalMs: 120_000, stallMs: 120_000 };

export interface EngineListing extends CatalogEntry {
  title: string;
  installed: boolean;
  /** The program that would run. */
  path: string | null;
  default: boolean;
  /** Why its adapter could not be loaded. */
  error: string | null;
}

export interface Diagnosis extends EngineListing {
  ready: boolean;
  /** Of the engine's own program. `version` is that of the adapter. */
  programVersion: string | null;
  loggedIn: boolean | null;
  billing: BillingRoute;
  /** API key variables that are set but unused, because there is a login. */
  withheld: string[];
  smoke: Pick<Receipt, 'id' | 'status' | 'elapsedMs'> | null;
  /** Each names the problem and its fix. */
  problems: string[];
}

export interface DoctorOptions {
  /** Defaults to all. */
  engines?: readonly string[];
  /** Also sends each ready engine one tiny prompt, which spends a little. */
  smoke?: boolean;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export async function listEngines(context: DispatchContext): Promise<EngineListing[]> {
  return Promise.all(context.catalog.entries().map(async (entry) => (await look(context, entry)).listing));
}

export async function diagnose(context: DispatchContext, options: DoctorOptions = {}): Promise<Diagnosis[]> {
  const named = await Promise.all(options.engines?.map(async (name) => (await context.catalog.load(name)).id) ?? []);
  const entries = context.catalog.entries().filter(({ id }) => named.length === 0 || named.includes(id));
  return Promise.all(entries.map((entry) => diagnoseOne(context, entry, options)));
}

async function look(
  context: DispatchContext,
  entry: CatalogEntry,
): Promise<{ listing: EngineListing; worker?: Worker }> {
  const listing = {
    ...entry,
    title: entry.id,
    installed: false,
    path: null,
    default: defaultEngine(context) === entry.id,
    error: null,
  };
  try {
    const worker = await loadWorker(context, entry.id);
    return {
      worker,
      listing: { ...listing, title: worker.engine.title, installed: worker.binary !== null, path: worker.binary },
    };
  } catch (error) {
    return { listing: { ...listing, error: messageOf(error) } };
  }
}

async function diagnoseOne(context: DispatchContext, entry: CatalogEntry, options: DoctorOptions): Promise<Diagnosis> {
  const { listing, worker } = await look(context, entry);
  if (!worker?.binary) {
    const problem = worker ? `Not installed. ${installAdvice(worker.engine)}` : String(listing.error);
    const unknown = { programVersion: null, loggedIn: null, billing: 'unknown' as const, withheld: [], smoke: null };
    return { ...listing, ...unknown, ready: false, problems: [problem] };
  }

  const { engine, binary } = worker;
  const [programVersion, account] = await Promise.all([
    (engine.cli?.version ?? readVersion)(machineFor(context, binary, context.env)).catch(() => null),
    inspectAccount(context, engine, binary),
  ]);
  const problems = account.loggedIn === false ? [`Not logged in. Log in: ${engine.login?.fix}`] : [];
  let smoke: Diagnosis['smoke'] = null;
  if (options.smoke && problems.length === 0) {
    const { id, status, elapsedMs, message } = await dispatch(context, {
      kind: 'smoke',
      worker: { ...worker, account, model: engine.profileModel },
      prompt: SMOKE_PROMPT,
      // An empty folder keeps the project's files out of the prompt, and so out of the bill.
      cwd: makePrivateFolder(`${context.store.home}/probes/empty`),
      access: { mode: 'read-only' },
      limits: SMOKE_LIMITS,
      signal: options.signal,
      onEvent: options.onEvent,
    });
    smoke = { id, status, elapsedMs };
    if (message) problems.push(`The smoke test ended as ${status}: ${message}`);
  }
  return { ...listing, ...account, programVersion, smoke, problems, ready: problems.length === 0 };
}

async function readVersion(machine: Machine): Promise<string | null> {
  return /\d+\.\d+[\w.+-]*/.exec((await machine.run(['--version'])).stdout)?.[0] ?? null;
}
