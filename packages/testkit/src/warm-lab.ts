import { join } from 'node:path';
import type { Engine, EngineRequest, Environment } from '@atris/core';
import { type Limits, locateAgent, stopWarmHosts } from '@atris/runner';
import { Store } from '@atris/store';
import { runSupervised } from './run-supervised.ts';
import type { Sandbox } from './sandbox.ts';

/** Runs an engine's ACP agent through atris's own runner, on a warm host that belongs to the sandbox. */
export class WarmLab {
  readonly #store: Store;
  readonly #lastTurns = new Map<string | null | undefined, string>();
  #turns = 0;

  constructor(sandbox: Sandbox) {
    this.#store = new Store(join(sandbox.home, '.atris'));
  }

  async run(
    engine: Engine,
    request: EngineRequest,
    env: Environment,
    limits?: Partial<Limits>,
  ): ReturnType<typeof runSupervised> {
    const program = locateAgent(engine, env);
    if (typeof program === 'string') throw new Error(program);
    const turn = { id: String(++this.#turns), previous: this.#lastTurns.get(request.resume) };
    const acp = { program, turn, store: this.#store, keepWarm: true, hasFallback: false };
    const result = await runSupervised(engine, request, env, limits, acp);
    this.#lastTurns.set(result.sessionId, turn.id);
    return result;
  }

  /** Ends the host and its agents. A later run starts them again. */
  async stop(): Promise<void> {
    if (this.#turns > 0) await stopWarmHosts(this.#store.home);
    this.#store.close();
  }
}
