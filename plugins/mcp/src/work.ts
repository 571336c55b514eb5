import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { resultOf } from './results.ts';

export type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

export interface WorkWatch {
  signal: AbortSignal;
  /** Says by which ids the work can be followed, once they are known. */
  identify(...ids: string[]): void;
  report(message: string | undefined): void;
}

/** An ask, a fan or a build, for which any number of calls may wait. */
export class Work {
  readonly ids: string[] = [];
  hasEnded = false;
  readonly #cancellation = new AbortController();
  readonly #listeners = new Set<(message: string) => void>();
  readonly #identified: Promise<void>;
  readonly #result: Promise<CallToolResult>;
  #activity = 'Starting';

  constructor(run: (watch: WorkWatch) => Promise<CallToolResult>) {
    let onIdentified: () => void;
    this.#identified = new Promise((resolve) => {
      onIdentified = resolve;
    });
    this.#result = run({
      signal: this.#cancellation.signal,
      identify: (...ids) => {
        this.ids.push(...ids);
        onIdentified();
      },
      report: (message) => {
        if (!message) return;
        this.#activity = message;
        for (const listener of this.#listeners) listener(message);
      },
    });
    const end = (): void => {
      this.hasEnded = true;
    };
    this.#result.then(end, end);
  }

  cancel(): void {
    this.#cancellation.abort();
  }

  /** As `wait`, for the call that started the work: to cancel that call is to cancel the work. */
  waitAsOwner(call: Call, seconds: number): Promise<CallToolResult> {
    const cancel = (): void => this.cancel();
    if (call.signal.aborted) cancel();
    call.signal.addEventListener('abort', cancel);
    return this.wait(call, seconds).finally(() => call.signal.removeEventListener('abort', cancel));
  }

  /** The result, or after `seconds` an id to follow. */
  async wait(call: Call, seconds: number): Promise<CallToolResult> {
    const over = new AbortController();
    const listener = progressSender(call);
    this.#listeners.add(listener);
    listener(this.#activity);
    const impatience = Promise.all([this.#identified, sleep(seconds * 1000, null, { signal: over.signal })]);
    try {
      return await Promise.race([
        this.#result,
        impatience.then(() => resultOf({ id: this.ids[0], status: 'running', activity: this.#activity })),
      ]);
    } finally {
      over.abort();
      this.#listeners.delete(listener);
    }
  }
}

function progressSender({ _meta, sendNotification }: Call): (message: string) => void {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    progress += 1;
    // It fails only when the client has gone, which ends the work anyway.
    sendNotification({ method: 'notifications/progress', params: { progressToken, progress, message } }).catch(
      () => {},
    );
  };
}
