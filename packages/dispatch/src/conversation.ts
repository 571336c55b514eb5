import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { AtrisError, type Receipt, type RunEvent } from '@atris/core';
import type { Conversation, ConversationPlace, Store } from '@atris/store';
import type { Job } from './job.ts';

const SIGNS_OF_A_REPLY: readonly RunEvent['type'][] = ['text', 'tool-start', 'finished'];

/** One run's part in a conversation. Only one run at a time has a part in each. */
export class ConversationTurn {
  /** Usually the id of its first run. */
  readonly id: string;
  readonly #store: Store;
  readonly #runId: string;
  /** Absent when nobody will continue it. */
  readonly #place: ConversationPlace | undefined;
  #isLastAtOnce = false;
  #sessionId: string | undefined;
  #hasReplied = false;
  #isSaved = false;
  #hasLease = false;

  constructor(store: Store, job: Job, { runId, id = runId }: { runId: string; id?: string }) {
    this.id = id;
    this.#store = store;
    this.#runId = runId;
    this.#place = placeOf(job);
    this.#sessionId = job.conversation?.resume;
  }

  get snapshotDir(): string {
    return this.#store.conversations.snapshotDir(this.id);
  }

  /** Waits for a turn that is in progress. Returns the id of the run before this one. */
  async begin(job: Job, signal: AbortSignal): Promise<string | undefined> {
    const { limits, onEvent } = job;
    const { leases } = this.#store;
    if (this.#place && !leases.tryAcquire(leaseOf(this.id))) {
      await onEvent?.({ type: 'notice', message: 'Waiting for the turn that is in progress in this conversation.' });
      await leases
        .acquire(leaseOf(this.id), AbortSignal.any([signal, AbortSignal.timeout(limits.totalMs)]))
        .catch(() => {
          throw signal.aborted
            ? new AtrisError('cancelled', 'The run was cancelled.')
            : new AtrisError('failed', 'Another turn of this conversation is still in progress; wait, or use --new.');
        });
    }
    this.#hasLease = Boolean(this.#place);
    // A killed turn leaves its snapshot.
    rmSync(this.snapshotDir, { recursive: true, force: true });
    const earlier = earlierConversation(this.#store, job);
    // After `--new`, a follow-up must never land in the conversation that the user has left.
    this.#isLastAtOnce = Boolean(earlier) || job.lane === 'acp';
    return earlier?.lastRun;
  }

  /** A new session is worth continuing once the model has replied in it: until then, an engine may not have stored it. */
  observe(event: RunEvent): void {
    if (event.type === 'session') this.#sessionId ??= event.id;
    this.#hasReplied ||= SIGNS_OF_A_REPLY.includes(event.type) || (event.type === 'session' && this.#isLastAtOnce);
    if (this.#isSaved || !this.#place || !this.#sessionId || !this.#hasReplied) return;
    this.#isSaved = true;
    this.#store.conversations.save({ ...this.#place, id: this.id, sessionId: this.#sessionId, lastRun: this.#runId });
  }

  end(): void {
    if (this.#hasLease || !this.#place) rmSync(this.snapshotDir, { recursive: true, force: true });
    if (this.#hasLease) this.#store.leases.release(leaseOf(this.id));
  }
}

/** Names the conversation that the job continues, also one that is known only from a note. */
export function continuedConversation(store: Store, job: Job): string | undefined {
  const resume = job.conversation?.resume;
  const handle = JSON.stringify([job.worker.engine.id, job.cwd, resume]);
  return (
    resume && (earlierConversation(store, job)?.id ?? createHash('sha256').update(handle).digest('hex').slice(0, 24))
  );
}

function earlierConversation({ conversations }: Store, job: Job): Conversation | undefined {
  const [place, sessionId] = [placeOf(job), job.conversation?.resume];
  return place && sessionId ? conversations.find(place, sessionId) : undefined;
}

/** Removes the snapshot of a run whose atris process died, unless a later turn is at work there. */
export function removeAbandonedSnapshot({ leases, conversations }: Store, { id, conversation }: Receipt): void {
  const first = conversation ?? id;
  if (!leases.tryAcquire(leaseOf(first))) return;
  rmSync(conversations.snapshotDir(first), { recursive: true, force: true });
  leases.release(leaseOf(first));
}

function leaseOf(id: string): string {
  return `conversation:${id}`;
}

function placeOf({ conversation, worker, cwd }: Job): ConversationPlace | undefined {
  return conversation && { engine: worker.engine.id, folder: cwd, seat: conversation.seat };
}
