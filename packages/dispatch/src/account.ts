import type { BillingRoute, Engine, Environment, LoginState, Machine } from '@atris/core';
import { createMachine } from '@atris/runner';
import { makePrivateFolder } from '@atris/store';
import type { DispatchContext } from './context.ts';
import type { Worker } from './worker.ts';

/** Who pays for an engine's runs. */
export interface Account {
  /** `null` when there is no way to tell. A login that exists may still have expired. */
  loggedIn: boolean | null;
  billing: BillingRoute;
  /** The key variables that are set, and that the engine will not see. */
  withheld: string[];
}

export function machineFor(
  context: DispatchContext,
  { engine, binary }: Worker,
  env: Environment = context.env,
): Machine {
  const machine = createMachine(binary ?? engine.id, env, makePrivateFolder(`${context.store.home}/probes`));
  return { ...machine, config: context.choicesFor(engine.id) };
}

function keysInEnvironment({ env }: DispatchContext, { login }: Engine): string[] {
  return login?.keyVariables.filter((name) => env[name]) ?? [];
}

export async function accountForRun(context: DispatchContext, worker: Worker): Promise<Account> {
  const { engine, missing, account } = worker;
  if (account) return account;
  if (!missing && keysInEnvironment(context, engine).length > 0) return inspectAccount(context, worker);
  // With no key to withhold, the look would only cost time: the engine uses what it has stored.
  return { loggedIn: null, billing: !missing && engine.login ? 'stored' : 'unknown', withheld: [] };
}

/** Asks the engine about its login, which spends nothing and takes up to a few seconds. */
export async function inspectAccount(context: DispatchContext, worker: Worker): Promise<Account> {
  const { engine } = worker;
  const keys = keysInEnvironment(context, engine);
  const choice = context.choicesFor(engine.id).billing;
  if (keys.length > 0 && choice === 'api-key') return { loggedIn: true, billing: 'api-key', withheld: [] };

  const machine = machineFor(context, worker, withoutVariables(context.env, keys));
  const state: LoginState = (await engine.login?.check(machine).catch(() => undefined)) ?? 'unknown';
  if (state === 'login') return { loggedIn: true, billing: 'login', withheld: keys };
  const loggedIn = state === 'unknown' ? null : state === 'configured';
  if (choice === 'login') return { loggedIn, billing: state === 'configured' ? 'api-key' : 'login', withheld: keys };
  if (keys.length > 0 || state === 'configured') return { loggedIn: true, billing: 'api-key', withheld: [] };
  return { loggedIn, billing: 'unknown', withheld: [] };
}

export function withoutVariables(env: Environment, names: readonly string[]): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}
