import { AtrisError, type Engine } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import type { CatalogEntry, EngineCatalog, EngineSource, LoadedEngine } from '@atris/dispatch';
import { type AdapterPackage, loadAdapter } from './adapter-packages.ts';

/** `atris engine <word>`, or `--engine <word>` as a lane, means something else for these. */
export const RESERVED_NAMES: readonly string[] = [
  'auto',
  'cli',
  'acp',
  'doctor',
  'list',
  'models',
  'reset',
  'roster',
  'assign',
  'health',
  'new',
];

// Last, because they run unrestricted.
const DEFINED_RANK = 1000;

interface Copy {
  entry: CatalogEntry;
  /** The engine, or why it is skipped. */
  load(): Promise<Engine | string>;
}

export interface DefinedEngine {
  engine: Engine;
  source: EngineSource;
}

const plainName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, ' ');

/** Every engine that was found. Of several with one id, the nearest that loads is used. */
export class Catalog implements EngineCatalog {
  readonly #copies = new Map<string, Copy[]>();
  readonly #entries: CatalogEntry[];

  /** Both lists have the nearest first. */
  constructor(defined: readonly DefinedEngine[], adapters: readonly AdapterPackage[]) {
    const copies: Copy[] = [
      ...defined.map(({ engine, source }) => ({
        entry: { id: engine.id, package: null, version: null, source, aliases: [], rank: DEFINED_RANK },
        load: async () => engine,
      })),
      ...adapters.flatMap((adapter) =>
        adapter.profiles.map((profile) => ({
          entry: { ...profile, package: adapter.name, version: adapter.version, source: adapter.source },
          load: () => loadAdapter(adapter, profile.id),
        })),
      ),
    ];
    for (const copy of copies) this.#copies.set(copy.entry.id, [...(this.#copies.get(copy.entry.id) ?? []), copy]);
    const nearest = [...this.#copies.values()].flatMap((sameId) => sameId.slice(0, 1));
    this.#entries = nearest.sort((a, b) => a.entry.rank - b.entry.rank).map(({ entry }) => entry);
  }

  entries(): readonly CatalogEntry[] {
    return this.#entries;
  }

  markers(): readonly string[] {
    return [...this.#copies.values()].flat().flatMap(({ entry }) => entry.markers ?? []);
  }

  find(name: string): CatalogEntry | undefined {
    const wanted = plainName(name);
    return (
      this.#entries.find(({ id }) => plainName(id) === wanted) ??
      this.#entries.find(({ aliases }) => aliases.some((alias) => plainName(alias) === wanted))
    );
  }

  require(name: string): CatalogEntry {
    const entry = this.find(name);
    if (entry) return entry;
    throw new AtrisError(
      'usage',
      `There is no engine "${name}".${this.suggest(name) || ' `atris engine` lists them.'}`,
    );
  }

  ofModel(model: string): CatalogEntry | undefined {
    return this.#entries.find((entry) => this.isModelOf(entry, model));
  }

  isModelOf({ modelPattern }: CatalogEntry, model: string): boolean {
    return modelPattern !== undefined && new RegExp(modelPattern, 'i').test(model.trim());
  }

  async load(name: string): Promise<LoadedEngine> {
    const copies = this.#copies.get(this.require(name).id) ?? [];
    const skipped: string[] = [];
    for (const { entry, load } of copies) {
      const engine = await load();
      if (typeof engine !== 'string') return { engine, entry, skipped };
      skipped.push(engine);
    }
    throw new AtrisError('no-engine', skipped.join(' '));
  }

  suggest(name: string): string {
    return didYouMean(name, [...this.#copies.keys(), 'doctor', 'roster', 'assign', 'reset']);
  }
}
