import { appendFileSync, closeSync, createReadStream, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunEvent } from '@atris/core';
import { PRIVATE_FILE } from './private-files.ts';

const LOG_NAME = 'events.jsonl';
const FOLLOW_POLL_MS = 100;
const NEWLINE = 0x0a;
const DAMAGED: RunEvent = { type: 'notice', message: 'The log is damaged here, and a part of it is left out.' };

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
  const path = join(runDir, LOG_NAME);
  let start = 0;
  for (let growing = true; growing && existsSync(path); ) {
    // Asked before reading, so that the last pass sees everything.
    growing = isGrowing();
    for await (const line of wholeLines(path, start)) {
      start += line.length + 1;
      yield eventOf(line);
    }
    if (growing) await sleep(FOLLOW_POLL_MS);
  }
}

/** Not `readline`, which gives a half-written last line too, and on Node 24 cuts lines at U+2028. */
async function* wholeLines(path: string, start: number): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [];
  for await (let chunk of createReadStream(path, { start }) as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces.splice(0), chunk.subarray(0, end)]);
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  }
}

function eventOf(line: Buffer): RunEvent {
  try {
    const event = JSON.parse(line.toString());
    return typeof event.type === 'string' ? event : DAMAGED;
  } catch {
    return DAMAGED;
  }
}
