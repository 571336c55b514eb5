import type { Engine, EngineEvent, EngineRequest, Environment, Machine } from '@atris/core';
import type { Limits } from '@atris/runner';
import type { Script } from './model-server/script.ts';
import { type LoggedRequest, startModelServer } from './model-server/server.ts';
import { useRealClis } from './real-clis.ts';
import { machineFor, runAdapter } from './run-adapter.ts';
import { installStandIn, runSupervised } from './run-supervised.ts';
import { createSandbox, type Files, type Repository, type Sandbox } from './sandbox.ts';
import { WarmLab } from './warm-lab.ts';

/** Takes what must run when the current test ends, as vitest's `onTestFinished` does. */
export type OnTestEnd = (cleanUp: () => void | Promise<void>) => void;

/** An engine's real CLI in a repository, talking to a scripted model. */
export interface RealCliLab {
  sandbox: Sandbox;
  repository: Repository;
  env: Record<string, string>;
  /** The model server's address. */
  url: string;
  /** A read-only task in the repository, unless the request says otherwise. */
  run(request?: Partial<EngineRequest>, moreEnv?: Environment): Promise<EngineEvent[]>;
  /** The same task through atris's own runner, for its verdict. */
  supervise(request?: Partial<EngineRequest>): ReturnType<typeof runSupervised>;
  /** The same on the ACP lane. */
  overAcp(request?: Partial<EngineRequest>, moreEnv?: Environment): ReturnType<typeof runSupervised>;
  /** Ends the processes that `overAcp` keeps warm. */
  coolDown(): Promise<void>;
  machine(moreEnv?: Environment): Machine;
  /** The calls of the conversation, without the agent's housekeeping. */
  calls(): LoggedRequest[];
  lastCall(): LoggedRequest | undefined;
  /** The lines of `git status --porcelain`, ignored files included. */
  changes(): string[];
}

export type SetUpRealCli = (script: Script, files?: Files) => Promise<RealCliLab>;

/** A script in place of an engine's program, in a repository. */
export interface StandInLab {
  home: string;
  machine: Machine;
  /** A read-only "Hi" through atris's own runner, unless the request says otherwise. */
  run(request?: Partial<EngineRequest>, limits?: Partial<Limits>): ReturnType<typeof runSupervised>;
  /** The untracked files. */
  changes(): string[];
}

/** The stand-in finds the scene as JSON in the variable `SCENE`. */
export type SetUpStandIn = (scene?: object, files?: Files) => StandInLab;

export function realCliSetUp(
  engine: Engine,
  onTestEnd: OnTestEnd,
  defaultFiles: Files = { 'README.md': 'A project.\n' },
): SetUpRealCli {
  return async (script, files = defaultFiles) => {
    const sandbox = createSandbox();
    const server = await startModelServer(script);
    const warm = new WarmLab(sandbox);
    onTestEnd(async () => {
      await warm.stop();
      await server.close();
      sandbox.dispose();
    });
    const env = useRealClis(sandbox, server.url);
    const repository = sandbox.repository(files);
    const defaults: EngineRequest = { prompt: 'Do the task.', cwd: repository.dir, access: { mode: 'read-only' } };
    const calls = (): LoggedRequest[] => server.requests.filter(({ kind }) => kind === 'main');
    return {
      sandbox,
      repository,
      env,
      url: server.url,
      run: (request, moreEnv) => runAdapter(engine, { ...defaults, ...request }, { ...env, ...moreEnv }),
      supervise: (request) => runSupervised(engine, { ...defaults, ...request }, env),
      overAcp: (request, moreEnv) => warm.run(engine, { ...defaults, ...request }, { ...env, ...moreEnv }),
      coolDown: () => warm.stop(),
      machine: (moreEnv) => machineFor(engine, { ...env, ...moreEnv }),
      calls,
      lastCall: () => calls().at(-1),
      changes: () => repository.git('status', '--porcelain', '--ignored').split('\n').filter(Boolean),
    };
  };
}

export function standInSetUp(engine: Engine, script: URL, onTestEnd: OnTestEnd): SetUpStandIn {
  return (scene = {}, files = {}) => {
    const sandbox = createSandbox();
    onTestEnd(sandbox.dispose);
    installStandIn(sandbox, engine, script);
    const env = { ...sandbox.env, SCENE: JSON.stringify(scene) };
    const repository = sandbox.repository(files);
    const defaults: EngineRequest = { prompt: 'Hi', cwd: repository.dir, access: { mode: 'read-only' } };
    return {
      home: sandbox.home,
      machine: machineFor(engine, env),
      run: (request, limits) => runSupervised(engine, { ...defaults, ...request }, env, limits),
      changes: () => repository.git('ls-files', '--others').split('\n').filter(Boolean),
    };
  };
}
