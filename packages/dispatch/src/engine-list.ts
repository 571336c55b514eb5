import { AtrisError, messageOf } from '@atris/core';
import { laneOf, locateAgent, probeAgent } from '@atris/runner';
import { makePrivateFolder } from '@atris/store';
import { machineFor } from './account.ts';
import type { CatalogEntry, DispatchContext } from './context.ts';
import { defaultEngine } from './default-engine.ts';
import { planLane } from './lanes.ts';
import { loadExactly, loadWorker, type Worker } from './worker.ts';

export interface EngineListing extends CatalogEntry {
  title: string;
  /** For an in-process engine: set up. */
  installed: boolean;
  /** The program that would run. */
  path: string | null;
  default: boolean;
  /** Why its adapter could not be loaded. */
  error: string | null;
  /** Nearer copies of its adapter that could not be loaded. */
  skipped: string[];
}

export interface LaneListing extends EngineListing {
  /** `null` for an engine that has only an ACP agent. */
  cli: boolean | null;
  acp: boolean;
  /** Why the ACP lane is not available, or why `auto` does not take it. */
  acpNote: string | null;
}

export interface ModelMenu {
  engine: string;
  /** Whether the vendor listed them just now. Otherwise they are the ones that the adapter declares. */
  live: boolean;
  models: string[];
  /** Why the live menu could not be had. */
  error: string | null;
}

export interface Sighting {
  listing: EngineListing;
  worker?: Worker;
}

/** Loads the named engines, or all. One that is broken is listed as that. */
export async function lookAtEngines(context: DispatchContext, names: readonly string[] = []): Promise<Sighting[]> {
  const idOf = async (name: string): Promise<string> =>
    loadWorker(context, name).then(
      ({ engine }) => engine.id,
      (error) => context.catalog.find(name)?.id ?? Promise.reject(error),
    );
  const ids = await Promise.all(names.map(idOf));
  const entries = context.catalog.entries().filter(({ id }) => ids.length === 0 || ids.includes(id));
  return Promise.all(entries.map((entry) => look(context, entry)));
}

export async function listEngines(context: DispatchContext): Promise<EngineListing[]> {
  return (await lookAtEngines(context)).map(({ listing }) => listing);
}

/** An ACP agent that is a program of its own is started, since only that shows whether this machine has what it needs. */
export async function listLanes(context: DispatchContext): Promise<LaneListing[]> {
  const withLanes = async ({ listing: found, worker }: Sighting): Promise<LaneListing> => {
    const listing = { ...found, cli: worker && laneOf(worker.engine, false) === 'acp' ? null : found.installed };
    if (!worker?.engine.acp) return { ...listing, acp: false, acpNote: null };
    const agent = locateAgent(worker.engine, context.env);
    if (typeof agent === 'string') return { ...listing, acp: false, acpNote: listing.path && agent };
    const isSeparate = agent.file !== worker.binary;
    const probes = makePrivateFolder(`${context.store.home}/probes`);
    const trouble = isSeparate
      ? await probeAgent(worker.engine.acp, agent, context.env, probes).catch(messageOf)
      : undefined;
    const { reason } = planLane(context, { worker, lane: 'auto', inOwnFolder: false });
    const acpNote = trouble ?? (reason && `auto takes the CLI: ${reason}`);
    const path = listing.path ?? agent.file;
    return { ...listing, path, acp: !trouble, acpNote: acpNote ? context.secrets.mask(acpNote) : null };
  };
  return Promise.all((await lookAtEngines(context)).map(withLanes));
}

/** The menus of the named engines, or of all that are installed. Spends nothing. */
export async function listModels(context: DispatchContext, names: readonly string[] = []): Promise<ModelMenu[]> {
  const wanted = (await lookAtEngines(context, names)).filter(({ listing }) => names.length > 0 || listing.installed);
  return Promise.all(
    wanted.map(async ({ listing, worker }) => {
      if (!worker) throw new AtrisError('no-engine', String(listing.error));
      return menuOf(context, worker);
    }),
  );
}

export async function menuOf(context: DispatchContext, worker: Worker): Promise<ModelMenu> {
  const { id, listModels, models = [] } = worker.engine;
  const declared = { engine: id, live: false, models: models.map((model) => model.id), error: null };
  try {
    const live = worker.missing ? [] : ((await listModels?.(machineFor(context, worker))) ?? []);
    return live.length > 0 ? { ...declared, live: true, models: live } : declared;
  } catch (error) {
    return { ...declared, error: context.secrets.mask(messageOf(error)) };
  }
}

async function look(context: DispatchContext, entry: CatalogEntry): Promise<Sighting> {
  const isDefault = defaultEngine(context) === entry.id;
  try {
    const worker = await loadExactly(context, entry.id);
    const { engine, missing, binary, skipped } = worker;
    return {
      worker,
      listing: {
        ...worker.entry,
        title: engine.title,
        installed: !missing,
        path: binary,
        default: isDefault,
        error: null,
        skipped,
      },
    };
  } catch (error) {
    return {
      listing: {
        ...entry,
        title: entry.id,
        installed: false,
        path: null,
        default: isDefault,
        error: messageOf(error),
        skipped: [],
      },
    };
  }
}
