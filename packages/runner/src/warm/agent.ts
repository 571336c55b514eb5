import { PassThrough, Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentCapabilities, AnyMessage, ClientConnection } from '@agentclientprotocol/sdk';
import { type Ending, type StreamName, type Supervised, supervise, Tail } from '@atris/process';
import { describeExit, lastLines } from '../exit-report.ts';
import { LineSplitter } from '../lines.ts';
import { asAcpError } from './channel.ts';
import type { Launch } from './protocol.ts';

const MESSAGE_LIMIT = 32 * 1024 * 1024;
const STDERR_TAIL = 16 * 1024;
const EXIT_REPORT_MS = 6000;
const CLIENT_REQUESTS = ['session/request_permission', 'fs/read_text_file', 'fs/write_text_file'] as const;

interface Incoming {
  method: string;
  params: unknown;
}

/** Whoever is using an agent. */
export interface Tenant {
  output(stream: StreamName, text: string): void;
  notification(method: string, params: unknown): void;
  request(method: string, params: unknown): Promise<unknown>;
  /** Pending while it is behind with its reading. */
  readonly backlog: Promise<void> | undefined;
}

/** One agent process and the ACP connection to it. */
export class Agent {
  readonly launch: Launch;
  /** Settles when the process and all that it started are gone. */
  readonly ended: Promise<Ending>;
  /** Settles when it has answered `initialize`. */
  readonly ready: Promise<AgentCapabilities>;
  tenant: Tenant | undefined;

  readonly #process: Supervised;
  readonly #stop = new AbortController();
  readonly #stdin = new PassThrough();
  readonly #messages = new PassThrough({ objectMode: true });
  readonly #stderr = new Tail(STDERR_TAIL);
  readonly #connection: Promise<ClientConnection>;
  readonly #lines = new LineSplitter(MESSAGE_LIMIT, {
    line: (line) => this.#readLine(line),
    // The rest of the turn would pass for all of it.
    overflow: () => {
      this.#fault = 'It sent a message over the limit of 32 MB.';
      this.#stop.abort();
    },
  });
  #fault: string | undefined;

  constructor(launch: Launch, startMs: number) {
    this.launch = launch;
    this.#process = supervise({ ...launch, stdin: this.#stdin, signal: this.#stop.signal }, (stream, text) =>
      this.#read(stream, text),
    );
    this.ended = this.#process.ended.finally(() => this.#messages.end());
    this.#connection = this.#connect();
    const tooSlow = sleep(startMs).then(() => {
      throw new Error(`${launch.file} did not answer as an ACP agent within ${startMs / 1000} s.`);
    });
    this.ready = Promise.race([this.#initialize(), tooSlow]);
  }

  get pid(): number {
    return this.#process.pid ?? 0;
  }

  get isAlive(): boolean {
    return this.#process.isRunning() && !this.#stop.signal.aborted;
  }

  /** Names each of its processes. */
  members(): string[] {
    return this.#process.members();
  }

  async request<Response>(method: string, params: unknown): Promise<Response> {
    const connection = await this.#connection;
    try {
      return await connection.agent.request<Response>(method, params);
    } catch (error) {
      const ending = connection.signal.aborted && (await Promise.race([this.ended, sleep(EXIT_REPORT_MS)]));
      if (!ending) throw error;
      const said = lastLines(this.#stderr.text);
      throw new Error(this.#fault ?? `${describeExit(this.launch.file, ending)}${said ? `: ${said}` : '.'}`);
    }
  }

  async notify(method: string, params: unknown): Promise<void> {
    await (await this.#connection).agent.notify(method, params).catch(() => {});
  }

  async end(): Promise<void> {
    this.#stop.abort();
    await this.ended;
  }

  /** The SDK loads while the agent starts. */
  async #connect(): Promise<ClientConnection> {
    const { client, RequestError } = await import('@agentclientprotocol/sdk');
    const app = client({ name: 'atris' });
    const notified = ({ method, params }: Incoming): void => this.tenant?.notification(method, params);
    app.onNotification('session/update', notified).onNotification('*', notified);
    for (const name of CLIENT_REQUESTS) {
      app.onRequest(name, async ({ method, params }: Incoming) => {
        try {
          if (!this.tenant) throw new Error('No turn is in progress.');
          return (await this.tenant.request(method, params)) as never;
        } catch (error) {
          const { code, message } = asAcpError(error);
          throw new RequestError(code || RequestError.internalError().code, message);
        }
      });
    }
    // Not the SDK's `ndJsonStream`, which holds all that an agent prints faster than it is used.
    return app.connect({
      readable: Readable.toWeb(this.#messages) as ReadableStream<AnyMessage>,
      writable: new WritableStream({ write: (message) => void this.#stdin.write(`${JSON.stringify(message)}\n`) }),
    });
  }

  async #initialize(): Promise<AgentCapabilities> {
    const { offersFiles } = this.launch;
    const { PROTOCOL_VERSION } = await import('@agentclientprotocol/sdk');
    const answer = await this.request<{ protocolVersion: number; agentCapabilities?: AgentCapabilities }>(
      'initialize',
      {
        protocolVersion: PROTOCOL_VERSION,
        clientCapabilities: { fs: { readTextFile: offersFiles, writeTextFile: offersFiles }, terminal: false },
      },
    );
    if (answer.protocolVersion === PROTOCOL_VERSION) return answer.agentCapabilities ?? {};
    throw new Error(`It speaks version ${answer.protocolVersion} of the protocol, and atris ${PROTOCOL_VERSION}.`);
  }

  async #read(stream: StreamName, text: string): Promise<void> {
    if (stream === 'stdout') this.#lines.push(text);
    else {
      this.#stderr.push(text);
      this.tenant?.output(stream, text);
    }
    if (this.#messages.writableNeedDrain) await new Promise((resolve) => this.#messages.once('drain', resolve));
    await this.tenant?.backlog;
  }

  #readLine(line: string): void {
    if (this.#fault) return;
    try {
      if (line.trimStart().startsWith('{')) return void this.#messages.write(JSON.parse(line));
    } catch {
      // It is logged like any other line that is no message.
    }
    if (line.trim()) this.tenant?.output('stdout', `${line}\n`);
  }
}
