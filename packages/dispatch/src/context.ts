import type { Engine, EngineConfig, Environment, Guard, Price } from '@atris/core';
import type { RunOptions } from '@atris/runner';
import type { Source, Strengths } from '@atris/selector';
import type { Secrets, Store } from '@atris/store';

/** Where an engine comes from. Of several with one name, the first in this order is used. */
export type EngineSource = 'code' | 'settings' | 'project' | 'plugins' | 'global' | 'bundled';

/** What is known of an engine without running its adapter's code. */
export interface CatalogEntry extends Strengths {
  /** `null` for an engine that is defined in code or in the machine settings. */
  package: string | null;
  version: string | null;
  source: EngineSource;
  /** Other names that people write for it. */
  aliases: readonly string[];
  /** The engine whose name means this one, on a machine that has only this one. */
  standsInFor?: string;
  /** Its program's name. With it, the router need not load the adapter of an engine that is not installed. */
  binary?: string;
  /** Matches the names of its own models, so that a model alone implies the engine. */
  modelPattern?: string;
  /** Set when a roster may name no other model. */
  closedMenu?: boolean;
  /** Variables that the agent sets for the commands it runs, which tell that their caller is not a person. */
  markers?: readonly string[];
  /** Where the agent reads skills: `moved` if the variable at its start is set. `headless` is advice to print. */
  skills?: { folder: string; moved?: string; headless?: readonly string[] };
}

export interface LoadedEngine {
  engine: Engine;
  entry: CatalogEntry;
  /** Why each nearer adapter of this name was passed over. */
  skipped: string[];
}

/** The engines that the host found, in order of preference. Each is loaded only when it is needed. */
export interface EngineCatalog {
  entries(): readonly CatalogEntry[];
  /** The markers of every adapter that was found, also of one that a nearer engine replaces. */
  markers(): readonly string[];
  /** By id or alias, in any letter case. */
  find(name: string): CatalogEntry | undefined;
  /** Throws for an unknown name. */
  require(name: string): CatalogEntry;
  /** The engine that a bare model implies. */
  ofModel(model: string): CatalogEntry | undefined;
  isModelOf(entry: CatalogEntry, model: string): boolean;
  /** Rejects for an unknown name, and when no adapter of that name can be loaded. */
  load(name: string): Promise<LoadedEngine>;
}

/** What the user has said about one engine in the machine settings. */
export interface EngineChoices extends EngineConfig {
  billing?: 'login' | 'api-key';
  unrestricted?: boolean;
  price?: Price;
}

export interface DispatchContext {
  cwd: string;
  env: Environment;
  store: Store;
  secrets: Secrets;
  catalog: EngineCatalog;
  choicesFor(engineId: string): EngineChoices;
  /** The host's own opinions on who does what, nearest first. */
  sources(): readonly Source[];
  /** What no run may do. Paths are from `root`, the project's. */
  guards?(): Promise<{ root: string; guards: readonly Guard[] }>;
  /** Tools from the layers above, for in-process engines. */
  toolsFor?: RunOptions['toolsFor'];
  /** Where set, in-process engines work only below these folders. */
  allowedRoots?: readonly string[];
}
