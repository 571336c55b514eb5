import { setTimeout as sleep } from 'node:timers/promises';
import type { StreamName } from '@atris/process';
import type { Tenant } from './agent.ts';
import type { Channel } from './channel.ts';
import type { Pool, PooledAgent } from './pool.ts';
import type { OpenedSession, OpenRequest } from './protocol.ts';

const CANCEL_GRACE_MS = 1000;
const LITTER_GRACE_MS = 1000;
const POLL_MS = 50;

/** One run's use of one agent. It relays the turn, and nothing that the agent says before it. */
export class Visit implements Tenant {
  readonly #pool: Pool;
  readonly #channel: Channel;
  #member: PooledAgent | undefined;
  #opened: { request: OpenRequest; sessionId: string } | undefined;
  #turn: { answered: Promise<unknown>; isOver: boolean; processesBefore: string[] } | undefined;
  #pendingCalls = 0;
  #heard = 0;
  #leaving: Promise<void> | undefined;

  constructor(pool: Pool, channel: Channel) {
    this.#pool = pool;
    this.#channel = channel;
  }

  get backlog(): Promise<void> | undefined {
    return this.#channel.backlog;
  }

  output(stream: StreamName, text: string): void {
    this.#channel.notify('output', { stream, text });
  }

  notification(method: string, params: unknown): void {
    const { update } = (params ?? {}) as { update?: { sessionUpdate?: string } };
    if (/_chunk$|^tool_call/.test(String(update?.sessionUpdate))) this.#heard += 1;
    if (this.#isOfTurn(params)) this.#channel.notify(method, params);
  }

  async request(method: string, params: unknown): Promise<unknown> {
    if (!this.#isOfTurn(params)) throw new Error('No turn of this session is in progress.');
    return this.#channel.request(method, params);
  }

  async open(request: OpenRequest): Promise<OpenedSession> {
    // This is a second try, and the first agent is of no more use.
    if (this.#member) await this.#pool.retire(this.#member);
    await this.#pool.makeWay(request, () => !this.#leaving);
    if (this.#leaving) throw new Error('The run has ended.');
    const member = this.#pool.take(request, this);
    this.#member = member;
    try {
      const opened = await member.sessions.open(request, () => this.#heard);
      this.#opened = { request, sessionId: opened.sessionId };
      return opened;
    } catch (error) {
      // A warm process may have died just before it was taken.
      if (member.turns > 0 && !member.agent.isAlive && !this.#leaving) return this.open(request);
      throw error;
    }
  }

  /** Passes a request of the protocol's on to the open session. */
  async call(method: string, params: object): Promise<unknown> {
    const [member, opened] = [this.#member, this.#opened];
    if (!member || !opened || this.#leaving) throw new Error('No session is open.');
    const { sessionId, request } = opened;
    const isPrompt = method === 'session/prompt';
    const processesBefore = isPrompt ? member.agent.members() : [];
    const answered = member.agent.request(method, { ...params, sessionId });
    if (isPrompt) {
      member.turns += 1;
      member.sessions.beginTurn(sessionId, request.turn.id);
      this.#turn = { answered: answered.catch(() => {}), isOver: false, processesBefore };
    }
    this.#pendingCalls += 1;
    try {
      return await answered;
    } finally {
      this.#pendingCalls -= 1;
      if (this.#turn) this.#turn.isOver = true;
    }
  }

  /** Cancels a turn in progress. Settles when nothing of the run is left running. */
  leave(): Promise<void> {
    this.#leaving ??= this.#leave();
    return this.#leaving;
  }

  async #leave(): Promise<void> {
    const [member, opened, turn] = [this.#member, this.#opened, this.#turn];
    if (!member) return;
    const { agent, sessions } = member;
    if (turn && !turn.isOver) {
      void agent.notify('session/cancel', { sessionId: opened?.sessionId });
      await Promise.race([turn.answered, sleep(CANCEL_GRACE_MS)]);
    }
    if (!opened?.request.keepWarm || this.#pendingCalls > 0 || member.isSpent) return this.#pool.retire(member);

    const retiring = this.#retireIfLittered(member, turn?.processesBefore);
    // What a run that could write has left running must be gone before anyone looks at its work.
    if (opened.request.writes) await retiring;
    this.#pool.giveBack(member);
    if (agent.isAlive) await sessions.closeAllBut(opened.sessionId);
  }

  /** What a turn started in the background cannot be told from the agent's own helpers, so they all go. */
  async #retireIfLittered(member: PooledAgent, before: readonly string[] | undefined): Promise<void> {
    let litter = before ? member.agent.members().filter((name) => !before.includes(name)) : [];
    for (let waited = 0; litter.length > 0 && waited < LITTER_GRACE_MS; waited += POLL_MS) {
      await sleep(POLL_MS);
      litter = member.agent.members().filter((name) => litter.includes(name));
    }
    if (litter.length === 0) return;
    member.isSpent = true;
    if (member.agent.tenant === this || !member.agent.tenant) await this.#pool.retire(member);
  }

  #isOfTurn(params: unknown): boolean {
    const sessionId = (params as { sessionId?: unknown } | null)?.sessionId ?? this.#opened?.sessionId;
    return Boolean(this.#turn && !this.#turn.isOver) && sessionId === this.#opened?.sessionId;
  }
}
