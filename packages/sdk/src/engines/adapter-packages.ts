import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CONTRACT_VERSION, type Engine, isEngineId, messageOf } from '@atris/core';
import type { CatalogEntry, EngineSource } from '@atris/dispatch';
import { exports as resolveExports } from 'resolve.exports';

/** Captures the part of an adapter package's name that is its default engine id. */
export const ADAPTER_NAME = /^(?:@atris\/engine-|(?:@[\w.-]+\/)?atris-engine-)([\w.-]+)$/;
const UNRANKED = 500;
const LOAD_SECONDS = 5;

/** What package.json says of one engine, which is enough to list and rank it without running its code. */
export type Profile = Omit<CatalogEntry, 'package' | 'version' | 'source'>;

export interface AdapterPackage {
  name: string;
  version: string | null;
  dir: string;
  source: EngineSource;
  profiles: Profile[];
  /** Throws what is wrong with the package. */
  entry(): string;
}

/** Never throws: a package that cannot be read is listed under its name, and fails when it is loaded. */
export function readAdapter(name: string, dir: string, source: EngineSource): AdapterPackage {
  const profileOf = ({ id = '', rank = UNRANKED, aliases = [], ...rest }: Partial<Profile>): Profile => ({
    ...rest,
    id,
    rank: Number(rank),
    aliases: aliases.map(String),
  });
  const own = profileOf({ id: ADAPTER_NAME.exec(name)?.[1] });
  try {
    const manifest = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
    const profiles: Profile[] = manifest.atris?.engines?.map(profileOf) ?? [own];
    if (!profiles.every(({ id }) => isEngineId(id)))
      throw new Error('"atris.engines" in its package.json has a bad id');
    // A pattern that is no regular expression fails here, where the adapter can be named.
    for (const { modelPattern } of profiles) new RegExp(modelPattern ?? '');
    const entry = (): string => {
      checkContract(manifest.atris?.contract ?? CONTRACT_VERSION);
      return resolve(dir, resolveExports(manifest, '.')?.[0] ?? manifest.main ?? 'index.js');
    };
    return { name, version: manifest.version ?? null, dir, source, profiles, entry };
  } catch (error) {
    const entry = (): never => {
      throw error;
    };
    return { name, version: null, dir, source, profiles: [own], entry };
  }
}

/** The engine, or a sentence that names the package and says why it is skipped. */
export async function loadAdapter({ name, version, dir, entry }: AdapterPackage, id: string): Promise<Engine | string> {
  try {
    const profiles: (Engine | undefined)[] = [(await importInTime(entry())).default].flat();
    const engine = profiles.find((profile) => profile?.id === id);
    if (!engine?.abilities) throw new Error(`its default export has no engine "${id}"`);
    checkContract(engine.contract);
    checkShape(engine);
    return engine;
  } catch (error) {
    const [reason] = messageOf(error).split('\n');
    return `Skipped ${name}${version ? ` ${version}` : ''} in ${dir}: ${reason?.replace(/\.$/, '')}. Update, reinstall or remove it.`;
  }
}

async function importInTime(file: string): Promise<{ default?: Engine | Engine[] }> {
  if (!existsSync(file)) throw new Error(`${file} is missing, so it may need building`);
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, LOAD_SECONDS * 1000, new Error(`it did not load within ${LOAD_SECONDS} seconds`));
  });
  return Promise.race([import(pathToFileURL(file).href), tooLate]).finally(() => clearTimeout(timer));
}

/** What atris reads of every engine, so that one adapter's slip cannot break a list of all. */
function checkShape({ cli, acp, inProcess, models = [], efforts = [], login }: Engine): void {
  const rules: [string, boolean][] = [
    ['a lane', Boolean(cli ?? acp ?? inProcess)],
    [
      '"cli" with binary, invoke and createReader',
      !cli || (typeof cli.binary === 'string' && [cli.invoke, cli.createReader].every(isFunction)),
    ],
    ['"acp" with binary and invoke', !acp || (typeof acp.binary === 'string' && isFunction(acp.invoke))],
    ['"inProcess" with missing and run', !inProcess || [inProcess.missing, inProcess.run].every(isFunction)],
    [
      '"models" and "efforts" as lists',
      Array.isArray(efforts) && Array.isArray(models) && models.every((model) => model?.id),
    ],
    ['"login" with keyVariables and check', !login || (Array.isArray(login.keyVariables) && isFunction(login.check))],
  ];
  const [unmet] = rules.find(([, holds]) => !holds) ?? [];
  if (unmet) throw new Error(`its engine needs ${unmet}`);
}

function isFunction(value: unknown): boolean {
  return typeof value === 'function';
}

function checkContract(contract: unknown): void {
  if (contract !== CONTRACT_VERSION)
    throw new Error(`it needs contract version ${contract}, and this atris has ${CONTRACT_VERSION}`);
}
