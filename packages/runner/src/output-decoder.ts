import type { CliLane, EngineEvent, OutputReader, ProcessOutput } from '@atris/core';
import { engineEventSchema } from '@atris/core/schemas';
import { type StreamName, Tail } from '@atris/process';
import { LineSplitter } from './lines.ts';

const JSON_LINE_LIMIT = 8 * 1024 * 1024;
export const STDERR_LINE_LIMIT = 64 * 1024;
const TAIL_LIMIT = 16 * 1024;

export interface DecodedOutput {
  event(event: EngineEvent): void;
  /** Output that is no part of the answer. */
  other(stream: StreamName, text: string): void;
}

/** Feeds a process's output to an adapter's reader. No line, however malformed, can end the run. */
export class OutputDecoder {
  readonly #tails = { stdout: new Tail(TAIL_LIMIT), stderr: new Tail(TAIL_LIMIT) };
  readonly #stdoutLines: LineSplitter | undefined;
  readonly #stderrLines: LineSplitter;
  readonly #sink: DecodedOutput;
  /** Pieces of text that arrive together go on as one, which spares a write to the log and the screen for each. */
  #text: Extract<EngineEvent, { type: 'text' }> | undefined;

  constructor(format: CliLane['output'], reader: OutputReader, sink: DecodedOutput) {
    this.#sink = sink;
    this.#stderrLines = new LineSplitter(STDERR_LINE_LIMIT, {
      line: (line) => this.#read(() => reader.stderr?.(line)),
      overflow: () => {},
    });
    if (format === 'text') return;
    this.#stdoutLines = new LineSplitter(JSON_LINE_LIMIT, {
      line: (line) => {
        const understood = line.startsWith('{') && this.#read(() => reader.json?.(JSON.parse(line)));
        if (!understood && line.trim()) sink.other('stdout', `${line}\n`);
      },
      overflow: (text) => sink.other('stdout', text),
    });
  }

  push(stream: StreamName, text: string): void {
    this.#tails[stream].push(text);
    if (stream === 'stderr') {
      this.#sink.other(stream, text);
      this.#stderrLines.push(text);
    } else if (this.#stdoutLines) this.#stdoutLines.push(text);
    else this.#sink.event({ type: 'text', text });
    this.#passText();
  }

  /** Reads the last unfinished lines, and returns the end of each stream. */
  end(exitCode: number | null): ProcessOutput {
    this.#stdoutLines?.flush();
    this.#stderrLines.flush();
    this.#passText();
    return { exitCode, stdout: this.#tails.stdout.text, stderr: this.#tails.stderr.text };
  }

  #read(decode: () => EngineEvent[] | undefined): boolean {
    let events: EngineEvent[];
    try {
      events = checkEvents(decode() ?? []);
    } catch {
      return false;
    }
    for (const event of events) {
      if (event.type !== 'text' || event.newMessage) this.#passText();
      if (event.type !== 'text') this.#sink.event(event);
      else if (this.#text) this.#text.text += event.text;
      else this.#text = event;
    }
    return true;
  }

  #passText(): void {
    const text = this.#text;
    this.#text = undefined;
    if (text) this.#sink.event(text);
  }
}

export function checkEvents(events: readonly EngineEvent[]): EngineEvent[] {
  return events.map((event) => engineEventSchema.parse(event));
}
