import { setTimeout as sleep } from 'node:timers/promises';
import { markerPrefix, type Owner, startOf } from './owner.ts';
import { type ProcessEntry, processTable } from './process-table.ts';

const TERMINATE_GRACE_MS = 2000;
const KILL_PATIENCE_MS = 3000;
const POLL_MS = { least: 20, most: 200 };

/** A supervised process and everything that it started. */
export interface Family {
  owner: Owner;
  /** Found in the environment of each member that kept its environment. */
  marker: string;
  /** The first process of each command, which leads a session of its own. */
  leaders: readonly number[];
}

/** Those with the marker, those in a leader's session, those in `known`, and the descendants of all these. */
export function findMembers({ owner, marker, leaders }: Family, known: readonly ProcessEntry[] = []): ProcessEntry[] {
  const candidates = processTable.list().filter(({ pid, started }) => started >= startOf(owner) && pid !== process.pid);
  const wasKnown = (entry: ProcessEntry): boolean =>
    known.some(({ pid, started }) => pid === entry.pid && started === entry.started);
  const members = new Set(
    candidates.filter(
      (entry) => leaders.includes(entry.group) || wasKnown(entry) || entry.environment().includes(marker),
    ),
  );
  // A set's iterator visits what is added on the way, so this reaches every generation.
  for (const member of members) {
    for (const entry of candidates) if (entry.parent === member.pid || entry.group === member.pid) members.add(entry);
  }
  return [...members];
}

/** Asks every member to end, then kills those that remain. */
export async function endFamily(family: Family): Promise<void> {
  // Listed before any signal: a child that cleared its environment is known only through its living parent.
  let members = findMembers(family);
  signalAll(members, 'SIGTERM');
  const start = performance.now();
  while (members.length > 0 && performance.now() - start < TERMINATE_GRACE_MS + KILL_PATIENCE_MS) {
    // Each look reads the whole process table, and most families that end at all end at once.
    await sleep(Math.min(POLL_MS.least + (performance.now() - start) / 4, POLL_MS.most));
    members = findMembers(family, members);
    if (performance.now() - start > TERMINATE_GRACE_MS) signalAll(members, 'SIGKILL');
  }
}

/** Ends whatever a dead atris process left running. Only its watchdog knows the `leaders`. */
export function endLeftovers(owner: Owner, leaders: readonly number[] = []): Promise<void> {
  return endFamily({ owner, marker: markerPrefix(owner), leaders });
}

function signalAll(members: readonly ProcessEntry[], signal: NodeJS.Signals): void {
  for (const { pid } of members) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended since it was listed.
    }
  }
}
