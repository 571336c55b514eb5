import type { Engine, Environment } from '@atris/core';
import type { Secrets, Store } from '@atris/store';

export interface CatalogEntry {
  id: string;
  /** `null` for an engine from the machine settings. */
  package: string | null;
  version: string | null;
}

/** The engines that the host found, in order of preference. Each is loaded only when it is needed. */
export interface EngineCatalog {
  entries(): readonly CatalogEntry[];
  /** Rejects for an unknown name, and for an adapter that cannot be loaded. */
  load(name: string): Promise<Engine>;
}

/** What the user has said about one engine in the machine settings. */
export interface EngineChoices {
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
}
