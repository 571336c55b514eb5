import { type Atris, createAtris } from '@atris/sdk';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { Work, type WorkWatch } from './work.ts';

const KEPT_RESULTS = 100;

/** What one client has started. */
export class Session {
  readonly #hostDir: string;
  readonly #calls = new Set<Promise<unknown>>();
  #works: Work[] = [];

  constructor(hostDir: string) {
    this.#hostDir = hostDir;
  }

  /** Each call reads the settings afresh, as a command does, so a permission that is taken back is gone at once. */
  async use<Result>(call: (atris: Atris) => Promise<Result>): Promise<Result> {
    // Clients scrub the variables that would mark their server as an agent's.
    const env = { ...process.env, ATRIS_AGENT_ID: process.env.ATRIS_AGENT_ID || 'mcp' };
    const atris = createAtris({ hostDir: this.#hostDir, env });
    const running = call(atris);
    this.#calls.add(running);
    try {
      return await running;
    } finally {
      this.#calls.delete(running);
      atris.close();
    }
  }

  /** For work that may outlast its call. */
  start(run: (atris: Atris, watch: WorkWatch) => Promise<CallToolResult>): Work {
    const work = new Work((watch) =>
      this.use((atris) => {
        for (const warning of atris.warnings) watch.report(warning);
        return run(atris, watch);
      }),
    );
    this.#works = [work, ...this.#works.filter(({ hasEnded }, age) => !hasEnded || age < KEPT_RESULTS)];
    return work;
  }

  /** The latest work with this id. */
  find(id: string): Work | undefined {
    return this.#works.find(({ ids }) => ids.some((own) => own.toLowerCase() === id.toLowerCase()));
  }

  async close(): Promise<void> {
    for (const work of this.#works) work.cancel();
    await Promise.allSettled(this.#calls);
  }
}
