import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Environment } from '@atris/core';
import type { EngineSource } from '@atris/dispatch';
import { isWithin, trackedAmong } from '@atris/workspace';
import { ADAPTER_NAME, type AdapterPackage, readAdapter } from './adapter-packages.ts';

export interface Places {
  cwd: string;
  root: string;
  /** The folder that `atris plugins` installs into. */
  pluginsDir: string;
  /** The folder of the package that hosts atris. */
  hostDir: string;
  env: Environment;
}

export interface Discovery {
  /** Nearest first. */
  adapters: AdapterPackage[];
  warnings: string[];
}

interface Location {
  name: string;
  dir: string;
}

interface Manifest {
  dependencies?: object;
  devDependencies?: object;
  optionalDependencies?: object;
  oclif?: { plugins?: { name?: string; root?: string }[] };
}

/** Reads package.json files only. No adapter's code runs until a command needs that engine. */
export function discoverAdapters(places: Places): Discovery {
  const { untracked, warnings } = inProject(places);
  const bundled = dependenciesOf(places.hostDir);
  const found: [EngineSource, Location[]][] = [
    ['project', untracked],
    ['plugins', inPlugins(places.pluginsDir)],
    // npm may put the CLI's own dependencies beside it, and they are still its own.
    ['global', besideHost(places.hostDir).filter(({ dir }) => !bundled.some((own) => own.dir === dir))],
    ['bundled', bundled],
  ];
  return {
    adapters: found.flatMap(([source, locations]) => locations.map(({ name, dir }) => readAdapter(name, dir, source))),
    warnings,
  };
}

/** A cloned repository chooses its tracked files, so no code may load from them, also not through a link. */
function inProject({ cwd, root, env }: Places): { untracked: Location[]; warnings: string[] } {
  const inGit = existsSync(join(root, '.git'));
  const folders = ancestors(cwd).filter((folder) => !inGit || isWithin(root, folder));
  const projects = folders.filter((folder) => existsSync(join(folder, 'package.json'))).slice(0, inGit ? undefined : 1);
  const modules = folders.map((folder) => join(folder, 'node_modules'));
  const listed = projects.flatMap((folder) => {
    const { dependencies, devDependencies, optionalDependencies } = readManifest(folder);
    return locate(
      { ...dependencies, ...devDependencies, ...optionalDependencies },
      modules.slice(folders.indexOf(folder)),
    );
  });
  if (listed.length === 0 || !inGit) return { untracked: listed, warnings: [] };

  const realDirs = listed.map(({ dir }) => realpathSync.native(dir));
  const linkedOut = realDirs.filter((dir) => !modules.some((folder) => isWithin(folder, dir)));
  const tracked = trackedAmong(root, [...modules, ...linkedOut], env);
  // One tracked file in node_modules could be any adapter's dependency.
  const isTracked = (index: number): boolean =>
    tracked.some((path) => modules.includes(path) || path === realDirs[index]);
  return {
    untracked: listed.filter((_, index) => !isTracked(index)),
    warnings: listed
      .filter((_, index) => isTracked(index))
      .map(
        ({ name }) =>
          `Skipped ${name} in this project, because git tracks its files; \`atris plugins link <folder>\` loads it if you trust them.`,
      ),
  };
}

function inPlugins(pluginsDir: string): Location[] {
  const { dependencies, oclif } = readManifest(pluginsDir);
  const linked = (oclif?.plugins ?? []).flatMap(({ name = '', root }) =>
    root && ADAPTER_NAME.test(name) ? { name, dir: root } : [],
  );
  return [...linked, ...locate({ ...dependencies }, [join(pluginsDir, 'node_modules')])];
}

/** In the outermost node_modules that holds the host, which after `npm install -g` is the global one. */
function besideHost(hostDir: string): Location[] {
  const folder = /^.*?\/node_modules(?=\/)/.exec(hostDir)?.[0];
  if (!folder) return [];
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.name.startsWith('@') && entry.isDirectory()
      ? readdirSync(join(folder, entry.name)).map((name) => `${entry.name}/${name}`)
      : entry.name,
  );
  return names.filter((name) => ADAPTER_NAME.test(name)).map((name) => ({ name, dir: join(folder, name) }));
}

function dependenciesOf(dir: string): Location[] {
  return locate(
    { ...readManifest(dir).dependencies },
    createRequire(join(dir, 'package.json')).resolve.paths('any') ?? [],
  );
}

function locate(dependencies: object, moduleFolders: readonly string[]): Location[] {
  return Object.keys(dependencies)
    .filter((name) => ADAPTER_NAME.test(name))
    .flatMap((name) => {
      const dir = moduleFolders.map((folder) => join(folder, name)).find((path) => existsSync(path));
      return dir ? { name, dir } : [];
    });
}

function readManifest(dir: string): Manifest {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(dir, 'package.json')))) ?? {};
  } catch {
    // There is none, or mending it is the task.
    return {};
  }
}

function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}
