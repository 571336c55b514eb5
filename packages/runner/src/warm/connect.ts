import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { AtrisError, type Environment } from '@atris/core';
import { isAlive } from '@atris/process';
import type { Store } from '@atris/store';
import { allSockets, type HostAddress, ownerFileOf } from './address.ts';
import { Channel, type Handler } from './channel.ts';
import type { HostStatus } from './protocol.ts';

const IDLE_SECONDS = 600;
const STATUS_PATIENCE_MS = 3000;
const ANSWER_PATIENCE_MS = 8000;

/** Starts the host if none is listening. */
export async function connectToHost(
  store: Store,
  address: HostAddress,
  idleMs: number,
  handler: Handler,
): Promise<Channel> {
  const connect = (): Promise<Channel | undefined> => connectTo(address.socket, handler);
  // Simultaneous first calls take turns, and all but the first find a host.
  const connectOrStart = async (): Promise<Channel | undefined> =>
    (await connect()) ?? startHost(address, idleMs).then(connect);
  const channel = (await connect()) ?? (await store.leases.holding('warm-host', connectOrStart));
  if (!channel) throw new Error(`The warm host could not listen at ${address.socket}.`);
  return channel;
}

export function warmIdleMs({ ATRIS_WARM_IDLE_SECONDS: written }: Environment): number {
  const seconds = Number(written || IDLE_SECONDS);
  if (seconds > 0 && seconds < 1e6) return seconds * 1000;
  throw new AtrisError('settings', 'ATRIS_WARM_IDLE_SECONDS must be a number of seconds above 0.');
}

/** The running hosts: one, or after an upgrade one for each build. */
export function warmHosts(home: string): Promise<HostStatus[]> {
  return askHosts(home, 'status');
}

/** Ends them and their agents, and returns what they held. A turn in progress fails. */
export function stopWarmHosts(home: string): Promise<HostStatus[]> {
  return askHosts(home, 'stop');
}

/** Ends the warm agent that holds a session, so that the engine's CLI can take it up. */
export async function freeSession(home: string, sessionId: string): Promise<void> {
  await askHosts(home, 'free', sessionId);
}

async function askHosts(home: string, method: 'status' | 'stop' | 'free', params?: string): Promise<HostStatus[]> {
  const ask = async (socket: string): Promise<HostStatus[]> => {
    const channel = await connectTo(socket, () => {});
    if (!channel) return [];
    const patience = setTimeout(() => channel.close(), method === 'status' ? STATUS_PATIENCE_MS : ANSWER_PATIENCE_MS);
    try {
      const status = await channel.request<HostStatus>(method, params);
      if (method === 'stop') await channel.closed;
      return [status];
    } catch {
      return method === 'free' ? [] : hungHost(socket, method === 'stop');
    } finally {
      clearTimeout(patience);
      channel.close();
    }
  };
  return (await Promise.all(allSockets(home).map(ask))).flat();
}

/** Nothing, if it was only on its way out. The watchdogs of one that is killed end its agents. */
function hungHost(socket: string, kill: boolean): HostStatus[] {
  const owner = existsSync(socket) ? readFileSync(ownerFileOf(socket), 'utf8') : '';
  if (!owner || !isAlive(owner)) return [];
  const pid = Number.parseInt(owner, 10);
  if (kill) process.kill(pid, 'SIGKILL');
  return [{ pid, socket, agents: [], isHung: true }];
}

async function connectTo(path: string, handler: Handler): Promise<Channel | undefined> {
  const socket = createConnection(path);
  try {
    await once(socket, 'connect');
    return new Channel(socket, handler);
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes(String((error as NodeJS.ErrnoException).code))) return undefined;
    throw error;
  }
}

async function startHost({ program, socket, scratchDir }: HostAddress, idleMs: number): Promise<void> {
  // No environment: it needs no key, and a run's marker would get it ended with that run.
  const host = spawn(process.execPath, [program, socket, scratchDir, String(idleMs)], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  // It closes stdout once it listens, or by dying.
  await Promise.race([once(host.stdout.resume(), 'close'), once(host, 'exit')]);
  host.unref();
}
