import type { Socket } from 'node:net';
import { type AcpError, messageOf } from '@atris/core';
import { LineSplitter } from '../lines.ts';
import { OWN_ERROR } from './protocol.ts';

// A prompt of 8 MB can be six times that as JSON.
const MESSAGE_LIMIT = 64 * 1024 * 1024;

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: AcpError;
}

/** What it returns answers a request. Reading pauses while a promise that it returns for a notification is pending. */
export type Handler = (method: string, params: never) => unknown;

export class RemoteError extends Error implements AcpError {
  readonly code: number;
  readonly data: unknown;

  constructor({ code, message, data }: AcpError) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export function asAcpError(error: unknown): AcpError {
  const { code, data } = (error ?? {}) as Partial<AcpError>;
  return { code: typeof code === 'number' ? code : OWN_ERROR, message: messageOf(error), data };
}

/** Calls in both directions over the host's socket. The ACP SDK could do this, but takes longer to load than a warm run. */
export class Channel {
  /** Rejects with the error of a handler that threw on a notification. */
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #handler: Handler;
  readonly #waiting = new Map<number, (answer: Message) => void>();
  #lastId = 0;
  #draining: Promise<void> | undefined;

  constructor(socket: Socket, handler: Handler) {
    this.#socket = socket.on('error', () => {});
    this.#handler = handler;
    this.closed = this.#read();
    this.closed.catch(() => {});
  }

  /** Pending while the other side is behind with its reading. */
  get backlog(): Promise<void> | undefined {
    if (!this.#socket.writableNeedDrain) return undefined;
    this.#draining ??= new Promise((resolve) => {
      const done = (): void => {
        this.#socket.off('drain', done).off('close', done);
        this.#draining = undefined;
        resolve();
      };
      this.#socket.on('drain', done).on('close', done);
    });
    return this.#draining;
  }

  async request<Result>(method: string, params?: unknown): Promise<Result> {
    const id = ++this.#lastId;
    const answer = new Promise<Message>((resolve) => this.#waiting.set(id, resolve));
    this.#send({ id, method, params });
    const gone = { error: { code: OWN_ERROR, message: 'The warm host has ended.' } };
    const { result, error }: Message = await Promise.race([answer, this.closed.then(() => gone)]);
    if (error) throw new RemoteError(error);
    return result as Result;
  }

  notify(method: string, params: unknown): void {
    this.#send({ method, params });
  }

  close(): void {
    this.#socket.destroy();
  }

  #send(message: Message): void {
    if (this.#socket.writable) this.#socket.write(`${JSON.stringify(message)}\n`);
  }

  async #read(): Promise<void> {
    let slowHandler: unknown;
    const lines = new LineSplitter(MESSAGE_LIMIT, {
      line: (line) => {
        slowHandler = this.#receive(JSON.parse(line));
      },
      overflow: () => this.close(),
    });
    try {
      for await (const text of this.#socket.setEncoding('utf8')) {
        lines.push(text);
        await slowHandler;
      }
    } catch (error) {
      // The other side was killed, or this side hung up.
      if (!/^(?:ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE)$/.test(String((error as { code?: string }).code)))
        throw error;
    }
  }

  #receive(message: Message): unknown {
    const { id, method, params } = message;
    if (id === undefined) return this.#handler(String(method), params as never);
    if (method) void this.#answer(id, method, params);
    else {
      this.#waiting.get(id)?.(message);
      this.#waiting.delete(id);
    }
    return undefined;
  }

  async #answer(id: number, method: string, params: unknown): Promise<void> {
    try {
      this.#send({ id, result: await this.#handler(method, params as never) });
    } catch (error) {
      this.#send({ id, error: asAcpError(error) });
    }
  }
}
