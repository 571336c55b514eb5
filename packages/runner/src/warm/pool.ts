import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@atris/core';
import { makePrivateFolder, PRIVATE_FILE } from '@atris/store/private-files';
import { Agent, type Tenant } from './agent.ts';
import type { AgentStatus, OpenRequest } from './protocol.ts';
import { Sessions } from './sessions.ts';

const MOST_AGENTS = 64;
const MOST_IDLE_AGENTS = 8;
const MOST_SESSIONS = 100;
const POLL_MS = 20;
const FAILED_START_MS = 120_000;
const START_MS = 50_000;
const START_WITH_FALLBACK_MS = 15_000;

export interface PooledAgent {
  agent: Agent;
  sessions: Sessions;
  turns: number;
  usedAt: number;
  /** Set when it must end as soon as its present turn does. */
  isSpent?: boolean;
}

/** The host's agents. Each serves one run at a time. */
export class Pool {
  readonly #members = new Set<PooledAgent>();
  readonly #failedStarts = new Map<string, string>();

  /** Settles when the session is in no process, or only in an idle one that can go on with it. */
  async makeWay(request: OpenRequest, isWanted: () => boolean): Promise<void> {
    const holders = (): PooledAgent[] => [...this.#members].filter(({ sessions }) => sessions.holds(request.resume));
    // Two processes with one session would each write their own history of it.
    const isInTheWay = (member: PooledAgent): boolean => {
      const { agent, sessions } = member;
      if (!agent.isAlive) return true;
      if (agent.tenant) return !sessions.canRestore || sessions.latest === request.resume;
      if (fits(member, request)) return false;
      if (!sessions.canRestore)
        throw new Error('The agent cannot load sessions, and its process has another environment, access or model.');
      void agent.end();
      return true;
    };
    while (isWanted() && holders().filter(isInTheWay).length > 0) await sleep(POLL_MS);
  }

  /** The process that holds the session, else a warm one, else a new one. It is the tenant's until `giveBack`. */
  take(request: OpenRequest, tenant: Tenant): PooledAgent {
    const failure = request.hasFallback && this.#failedStarts.get(request.launch.key);
    if (failure) throw new Error(failure);
    const fitting = this.#idle().filter((member) => fits(member, request));
    const member = fitting.find(({ sessions }) => sessions.holds(request.resume)) ?? fitting[0] ?? this.#start(request);
    member.agent.tenant = tenant;
    return member;
  }

  giveBack(member: PooledAgent): void {
    member.agent.tenant = undefined;
    member.usedAt = performance.now();
    for (const { agent } of this.#idle().slice(MOST_IDLE_AGENTS)) void agent.end();
  }

  async retire({ agent }: PooledAgent): Promise<void> {
    agent.tenant = undefined;
    await agent.end();
  }

  /** Ends those that hold the session, since an agent may keep it locked. */
  async free(sessionId: string): Promise<void> {
    await Promise.all(this.#idle().map(({ agent, sessions }) => sessions.holds(sessionId) && agent.end()));
  }

  /** Ends those that have not been used for this long. */
  expire(idleMs: number): void {
    for (const { agent, usedAt } of this.#idle()) if (performance.now() - usedAt > idleMs) void agent.end();
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.#members].map(({ agent }) => agent.end()));
  }

  status(): AgentStatus[] {
    return this.#alive().map(({ agent: { launch, pid, tenant }, turns, usedAt }) => ({
      engine: launch.engine,
      pid,
      cwd: launch.cwd,
      busy: Boolean(tenant),
      turns,
      idleSeconds: tenant ? 0 : Math.round((performance.now() - usedAt) / 1000),
    }));
  }

  #alive(): PooledAgent[] {
    return [...this.#members].filter(({ agent }) => agent.isAlive);
  }

  /** The most recently used first. */
  #idle(): PooledAgent[] {
    return this.#alive()
      .filter(({ agent }) => !agent.tenant)
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  #start({ launch, hasFallback }: OpenRequest): PooledAgent {
    if (this.#alive().length >= MOST_AGENTS) {
      const spare = this.#idle().at(-1);
      if (!spare) throw new Error(`The warm host is at its limit of ${MOST_AGENTS} agents at work.`);
      void spare.agent.end();
    }
    const isShared = (): boolean => [...this.#members].some(({ agent }) => agent.launch.key === launch.key);
    if (!isShared()) {
      makePrivateFolder(launch.scratchDir);
      for (const [name, content] of Object.entries(launch.files))
        writeFileSync(join(launch.scratchDir, name), content, { mode: PRIVATE_FILE });
    }
    const agent = new Agent(launch, hasFallback ? START_WITH_FALLBACK_MS : START_MS);
    const member = { agent, sessions: new Sessions(agent), turns: 0, usedAt: performance.now() };
    this.#members.add(member);
    agent.ready.then(
      () => this.#failedStarts.delete(launch.key),
      // With no tenant, it was ended because its run was given up.
      (error) => {
        if (agent.tenant) this.#failedStarts.set(launch.key, messageOf(error));
        setTimeout(() => this.#failedStarts.delete(launch.key), FAILED_START_MS);
      },
    );
    void agent.ended.then(() => {
      this.#members.delete(member);
      if (!isShared()) rmSync(launch.scratchDir, { recursive: true, force: true });
    });
    return member;
  }
}

function fits({ agent, sessions }: PooledAgent, request: OpenRequest): boolean {
  if (agent.launch.key !== request.launch.key) return false;
  if (sessions.holds(request.resume)) return sessions.isCurrent(request);
  const canOpen = request.resume ? sessions.canRestore : !sessions.hasRestored;
  return canOpen && request.keepWarm && sessions.opened < MOST_SESSIONS;
}
