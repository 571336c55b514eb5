import { join } from 'node:path';
import { AtrisError, defineEngine, type Engine, isEngineId } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import type { CatalogEntry, EngineCatalog, EngineChoices } from '@atris/dispatch';
import type { LoadedSettings } from '../settings/read-file.ts';
import type { EngineSettings } from '../settings/schema.ts';
import { type AdapterPackage, loadAdapter } from './adapter-packages.ts';
import { commandEngine } from './command-engine.ts';

// `atris engine <word>` means something else for these.
const RESERVED = ['doctor', 'list', 'reset', 'roster', 'assign', 'new'];

interface Source extends CatalogEntry {
  load(): Promise<Engine>;
}

export interface CatalogOptions {
  adapters: readonly AdapterPackage[];
  machine: LoadedSettings;
  /** Engines that the caller defined itself. They replace any others of the same name. */
  supplied: readonly Engine[];
  userHome: string;
}

/** Adapters by rank, then the engines of the machine settings. Those come last because they run unrestricted. */
export class Catalog implements EngineCatalog {
  readonly #sources = new Map<string, Source>();
  readonly #choices = new Map<string, EngineChoices>();

  constructor({ adapters, machine, supplied, userHome }: CatalogOptions) {
    const profiles = adapters.flatMap((adapter) => adapter.engines.map((profile) => ({ adapter, ...profile })));
    for (const { adapter, id } of profiles.sort((a, b) => a.rank - b.rank)) {
      this.#sources.set(id, {
        id,
        package: adapter.name,
        version: adapter.version,
        load: () => loadAdapter(adapter, id),
      });
    }
    for (const [key, settings] of Object.entries(machine.values.engines ?? {})) {
      const id = key.toLowerCase();
      const refuse = (problem: string): never => {
        throw new AtrisError('settings', `${machine.path}: "engines.${key}" ${problem}`);
      };
      if (!isEngineId(id) || RESERVED.includes(id))
        refuse(`needs another name: letters, digits, - and _, and none of ${RESERVED.join(', ')}.`);
      const engine = engineFromSettings(id, settings, userHome);
      if (engine) this.#add(engine);
      else if (!this.#sources.has(id) && !supplied.some((other) => other.id === id))
        refuse(`has no "command", and there is no such engine.${this.#suggest(id)}`);
      // Defining an engine there is consent to run it unrestricted.
      this.#choices.set(id, { billing: settings.billing, unrestricted: settings.unrestricted ?? Boolean(engine) });
    }
    for (const engine of supplied) this.#add(engine);
  }

  entries(): CatalogEntry[] {
    return [...this.#sources.values()].map(({ load, ...entry }) => entry);
  }

  async load(name: string): Promise<Engine> {
    const source = this.#sources.get(name.trim().toLowerCase());
    if (source) return source.load();
    throw new AtrisError(
      'usage',
      `There is no engine "${name}".${this.#suggest(name) || ' `atris engine` lists them.'}`,
    );
  }

  choicesFor(id: string): EngineChoices {
    return this.#choices.get(id) ?? {};
  }

  #add(engine: Engine): void {
    this.#sources.set(engine.id, { id: engine.id, package: null, version: null, load: async () => engine });
  }

  #suggest(name: string): string {
    return didYouMean(name, [...this.#sources.keys(), 'doctor', 'reset']);
  }
}

function engineFromSettings(
  id: string,
  { command, acp, enforcesReadOnly = false }: EngineSettings,
  userHome: string,
): Engine | undefined {
  const expand = (words: string[]): string[] =>
    words.map((word) => (word.startsWith('~/') ? join(userHome, word.slice(2)) : word));
  if (command) return commandEngine(id, expand(command), enforcesReadOnly);
  if (!acp) return undefined;
  const abilities = { enforcesReadOnly, shell: 'unrestricted' as const };
  return defineEngine({ id, title: 'ACP agent from the machine settings', abilities, acp: { command: expand(acp) } });
}
