import { realpathSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { AtrisError, type Engine, type Environment } from '@atris/core';
import type { DispatchContext } from '@atris/dispatch';
import { CustomFiles } from '@atris/pipeline';
import { Secrets, Store } from '@atris/store';
import { withoutRepositoryVariables } from '@atris/workspace';
import { Custom } from './custom/custom.ts';
import { Catalog } from './engines/catalog.ts';
import { discoverAdapters } from './engines/discovery.ts';
import { EnginesInSettings } from './engines/from-settings.ts';
import { groundTool } from './grounding.ts';
import { atrisHome, expandHome, pluginsFolder, userHomeOf } from './home.ts';
import { findProjectRoot } from './project-root.ts';
import { Rosters } from './rosters.ts';
import { Settings } from './settings/settings.ts';

export interface AtrisOptions {
  /** Defaults to the current folder. */
  cwd?: string;
  /** Where `.meta-runs` and `memory` are. Defaults to `cwd`. */
  from?: string;
  /** Defaults to `process.env`. */
  env?: Environment;
  /** The folder of a package that brings adapters as its dependencies, as the CLI does. */
  hostDir?: string;
  /** Engines defined in code. They replace any others of the same name. */
  engines?: readonly Engine[];
}

export interface Wiring {
  root: string;
  settings: Settings;
  context: DispatchContext;
  rosters: Rosters;
  custom: Custom;
  files: CustomFiles;
  /** What the user should know about their set-up, though it stops nothing. */
  warnings: string[];
}

/** Reads the settings, finds the adapters, and puts together what dispatch needs. */
export function wire(options: AtrisOptions): Wiring {
  const { cwd: givenCwd = process.cwd(), env: givenEnv = process.env, engines = [] } = options;
  if (process.platform === 'win32')
    throw new AtrisError('usage', 'atris runs on Linux and macOS; on Windows, use WSL.');
  if (!statSync(givenCwd, { throwIfNoEntry: false })?.isDirectory())
    throw new AtrisError('usage', `There is no folder ${givenCwd}.`);
  const cwd = realpathSync(givenCwd);
  const [home, userHome, root] = [atrisHome(givenEnv), userHomeOf(givenEnv), findProjectRoot(cwd)];
  // An engine that calls atris does so from another folder, where a relative home would be another one.
  const env: Environment = {
    ...withoutRepositoryVariables(givenEnv),
    ...(givenEnv.ATRIS_HOME && { ATRIS_HOME: home }),
  };

  const settings = new Settings(home, root, env);
  const inSettings = new EnginesInSettings(settings.machine);
  const hostDir = options.hostDir ?? fileURLToPath(new URL('..', import.meta.url));
  const { adapters, warnings } = discoverAdapters({ cwd, root, hostDir, env, pluginsDir: pluginsFolder(env) });
  const inCode = engines.map((engine) => ({ engine, source: 'code' as const }));
  const catalog = new Catalog([...inCode, ...inSettings.defined(userHome)], adapters);
  inSettings.checkNames(catalog);

  const secrets = new Secrets(env);
  for (const name of inSettings.keyVariables) secrets.learn({ API_KEY: env[name] });
  const places = { home, userHome, root };
  const files = new CustomFiles(places);
  const context: DispatchContext = {
    cwd,
    env,
    catalog,
    secrets,
    store: new Store(home),
    choicesFor: (id) => inSettings.choicesFor(id),
    sources: () => rosters.read(),
    guards: async () => ({ root, guards: [...files.rules().flatMap(({ guards }) => guards), ...settings.guards] }),
    toolsFor: (work) => [groundTool(context, root, work)],
    allowedRoots: settings.machine.values.allowedRoots?.map((path) => expandHome(path, userHome).replace(/\/\*$/, '')),
  };
  const rosters: Rosters = new Rosters(context, root);
  const custom = new Custom(context, places);
  return { root, settings, context, rosters, custom, files, warnings: [...settings.warnings, ...warnings] };
}
