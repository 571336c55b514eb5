import { appendFileSync, closeSync, createReadStream, openSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunEvent } from '@atris/core';
import { PRIVATE_FILE } from './private-files.ts';

const LOG_NAME = 'events.jsonl';
const FOLLOW_POLL_MS = 100;

/** Writes are synchronous: nothing queues up in memory, and a crash loses nothing. */
export class RunLog {
  readonly #descriptor: number;

  constructor(runDir: string) {
    this.#descriptor = openSync(join(runDir, LOG_NAME), 'a', PRIVATE_FILE);
  }

  append(event: RunEvent): void {
    appendFileSync(this.#descriptor, `${JSON.stringify(event)}\n`);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

/** Yields the log from its start, and goes on waiting for more while `isGrowing`. */
export async function* readRunLog(runDir: string, isGrowing: () => boolean): AsyncGenerator<RunEvent> {
  let start = 0;
  for (let growing = true; growing; ) {
    // Asked before reading, so that the last pass sees everything.
    growing = isGrowing();
    const input = createReadStream(join(runDir, LOG_NAME), { start });
    try {
      for await (const line of createInterface({ input })) {
        const event = parseWhole(line);
        if (!event) break;
        start += Buffer.byteLength(line) + 1;
        yield event;
      }
    } finally {
      input.destroy();
    }
    if (growing) await sleep(FOLLOW_POLL_MS);
  }
}

function parseWhole(line: string): RunEvent | undefined {
  try {
    return JSON.parse(line);
  } catch {
    // The last line may be half written.
    return undefined;
  }
}
