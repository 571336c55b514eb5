import { type BillingRoute, causeOfError, type Listener, type Machine, messageOf, type Receipt } from '@atris/core';
import { makePrivateFolder } from '@atris/store';
import { inspectAccount, machineFor } from './account.ts';
import type { DispatchContext } from './context.ts';
import { dispatch } from './dispatch.ts';
import { type EngineListing, lookAtEngines, menuOf, type Sighting } from './engine-list.ts';
import { markVerified, type Pin, pinsOf } from './pins.ts';
import { outsideAllowedRoots, type Worker } from './worker.ts';

const SMOKE_PROMPT = 'Reply with the word OK.';
const SMOKE_LIMITS = { totalMs: 120_000, stallMs: 120_000 };

export interface Diagnosis extends EngineListing {
  ready: boolean;
  /** Of the engine's own program. `version` is that of the adapter. */
  programVersion: string | null;
  loggedIn: boolean | null;
  billing: BillingRoute;
  /** API key variables that are set but unused, because there is a login. */
  withheld: string[];
  smoke: Pick<Receipt, 'id' | 'status' | 'elapsedMs'> | null;
  pins: Pin[];
  /** Each names the problem and its fix. */
  problems: string[];
  /** Worth knowing, though it stops nothing. */
  notes: string[];
}

export interface DoctorOptions {
  /** Defaults to all. */
  engines?: readonly string[];
  /** Also sends each ready engine one tiny prompt, and one more for each expired pin. That spends a little. */
  smoke?: boolean;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export async function diagnose(context: DispatchContext, options: DoctorOptions = {}): Promise<Diagnosis[]> {
  return Promise.all(
    (await lookAtEngines(context, options.engines)).map((sighting) => diagnoseOne(context, sighting, options)),
  );
}

async function diagnoseOne(
  context: DispatchContext,
  { listing, worker }: Sighting,
  options: DoctorOptions,
): Promise<Diagnosis> {
  const problems = [listing.error, worker?.missing].filter((problem) => typeof problem === 'string');
  const notes = [...listing.skipped, worker?.engine.note, worker?.engine.caution].filter(
    (note) => typeof note === 'string',
  );
  const unknown = { programVersion: null, loggedIn: null, billing: 'unknown' as const, withheld: [], smoke: null };
  const found: Omit<Diagnosis, 'ready' | 'pins'> = { ...listing, ...unknown, problems, notes };

  if (worker && problems.length === 0) {
    const { engine, binary } = worker;
    const unusable = (error: unknown): null => {
      problems.push(messageOf(error));
      return null;
    };
    const [programVersion, account] = await Promise.all([
      binary && (engine.cli?.version ?? readVersion)(machineFor(context, worker)).catch(unusable),
      inspectAccount(context, worker),
    ]);
    Object.assign(found, account, { programVersion });
    if (account.loggedIn === false) problems.push(`Not logged in. Log in: ${engine.login?.fix}`);
    if (engine.inProcess) {
      // Its menu is the one free sign that an endpoint is up and takes the key. Not every endpoint has one.
      const { error } = await menuOf(context, worker);
      if (error) (causeOfError(error) ? problems : notes).push(error);
    }
    const outside = outsideAllowedRoots(context, engine);
    if (outside) notes.push(outside);
    const mayRun = problems.length === 0 && maySmoke(worker, worker.model, options);
    if (options.smoke && mayRun) await smokeTest(context, { ...worker, account }, options, found);
  }
  return { ...found, pins: worker ? pinsOf(context.store, worker.engine) : [], ready: problems.length === 0 };
}

async function smokeTest(
  context: DispatchContext,
  worker: Worker,
  options: DoctorOptions,
  found: Pick<Diagnosis, 'smoke' | 'problems' | 'notes'>,
): Promise<void> {
  const { store } = context;
  const { engine } = worker;
  const send = (model: string | undefined): Promise<Receipt> =>
    dispatch(context, {
      kind: 'smoke',
      worker: { ...worker, model },
      prompt: SMOKE_PROMPT,
      // An empty folder keeps the project's files out of the prompt, and so out of the bill.
      cwd: makePrivateFolder(`${store.home}/probes/empty`),
      access: { mode: 'read-only' },
      limits: SMOKE_LIMITS,
      signal: options.signal,
      onEvent: options.onEvent,
    });

  const usual = await send(worker.model);
  found.smoke = { id: usual.id, status: usual.status, elapsedMs: usual.elapsedMs };
  if (usual.status !== 'ok') {
    found.problems.push(`The smoke test ended as ${usual.status}: ${usual.message}`);
    return;
  }
  for (const { model, expired } of pinsOf(store, engine)) {
    const hasAnswered = model === (usual.model.asked ?? usual.model.used);
    if (!hasAnswered && !(expired && maySmoke(worker, model, options))) continue;
    const { status, message } = hasAnswered ? usual : await send(model);
    if (status === 'ok') markVerified(store, engine, model);
    else found.notes.push(`The pin ${model} did not answer (${status}): ${message}`);
  }
}

/** A run that is a risk, or that changes the user's own default model, needs the engine to be named. */
function maySmoke({ engine }: Worker, model: string | undefined, { engines }: DoctorOptions): boolean {
  return Boolean(engines?.length) || !(engine.caution || (model && engine.abilities.remembersModel));
}

async function readVersion(machine: Machine): Promise<string | null> {
  return /\d+\.\d+[\w.+-]*/.exec((await machine.run(['--version'])).stdout)?.[0] ?? null;
}
