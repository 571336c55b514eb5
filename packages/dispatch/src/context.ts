import type { Engine, EngineConfig, Environment } from '@atris/core';
import type { Secrets, Store } from '@atris/store';

/** Where an engine comes from. Of several with one name, the first in this order is used. */
export type EngineSource = 'code' | 'settings' | 'project' | 'plugins' | 'global' | 'bundled';

/** What is known of an engine without running its adapter's code. */
export interface CatalogEntry {
  id: string;
  /** `null` for an engine that is defined in code or in the machine settings. */
  package: string | null;
  version: string | null;
  source: EngineSource;
  /** Other names that people write for it. */
  aliases: readonly string[];
  /** The engine whose name means this one, on a machine that has only this one. */
  standsInFor?: string;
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
  /** By id or alias, in any letter case. */
  find(name: string): CatalogEntry | undefined;
  /** Rejects for an unknown name, and when no adapter of that name can be loaded. */
  load(name: string): Promise<LoadedEngine>;
}

/** What the user has said about one engine in the machine settings. */
export interface EngineChoices extends EngineConfig {
  billing?: 'login' | 'api-key';
  unrestricted?: boolean;
}

export interface DispatchContext {
  cwd: string;
  env: Environment;
  store: Store;
  secrets: Secrets;
  catalog: EngineCatalog;
  choicesFor(engineId: string): EngineChoices;
  /** Where set, in-process engines work only below these folders. */
  allowedRoots?: readonly string[];
}
