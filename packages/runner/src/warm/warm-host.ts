// The program that keeps agents running between runs. It loads no adapter: each run says what to launch.
import { once } from 'node:events';
import { chmodSync, closeSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { currentOwner } from '@atris/process';
import { ownerFileOf, stampOf } from './address.ts';
import { Channel } from './channel.ts';
import { Pool } from './pool.ts';
import type { HostStatus } from './protocol.ts';
import { Visit } from './visit.ts';

const LOOK_AROUND_MS = 500;

const [path = '', scratchDir = '', idle] = process.argv.slice(2);
const idleMs = Number(idle);
const pool = new Pool();
const visits = new Set<Visit>();
let lastVisit = performance.now();

// A host that was killed leaves these behind.
for (const leftover of [path, scratchDir]) rmSync(leftover, { recursive: true, force: true });
writeFileSync(ownerFileOf(path), currentOwner(), { mode: 0o600 });
const server = createServer(serve).listen(path);
await once(server, 'listening');
chmodSync(path, 0o600);
const socketStamp = stampOf(path);
closeSync(process.stdout.fd);

const lookingAround = setInterval(() => {
  pool.expire(idleMs);
  const isIdle = visits.size === 0 && performance.now() - lastVisit > idleMs;
  if (isIdle || !isReachable()) void shutDown().then(() => process.exit());
}, LOOK_AROUND_MS);

function serve(socket: Socket): void {
  const channel = new Channel(socket, async (method, params) => {
    switch (method) {
      case 'status':
        return status();
      case 'stop':
        return stop();
      case 'free':
        return pool.free(params).then(status);
      case 'open':
        visits.add(visit);
        return visit.open(params);
      case 'leave':
        return visit.leave();
      default:
        return visit.call(method, params);
    }
  });
  const visit: Visit = new Visit(pool, channel);
  const end = async (): Promise<void> => {
    await visit.leave();
    if (visits.delete(visit)) lastVisit = performance.now();
  };
  channel.closed.then(end, end);
}

function status(): HostStatus {
  return { pid: process.pid, socket: path, agents: pool.status() };
}

async function stop(): Promise<HostStatus> {
  const before = status();
  await shutDown();
  // After the answer has been written.
  setImmediate(() => process.exit());
  return before;
}

/** Not so once the home folder has been deleted. */
function isReachable(): boolean {
  return stampOf(path) === socketStamp;
}

async function shutDown(): Promise<void> {
  clearInterval(lookingAround);
  // Closing removes the socket, which by now may be another host's.
  if (isReachable()) {
    server.close();
    rmSync(ownerFileOf(path), { force: true });
  }
  await pool.endAll();
}
