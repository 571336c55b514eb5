import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentCapabilities } from '@agentclientprotocol/sdk';
import { digest } from './address.ts';
import type { Agent } from './agent.ts';
import type { OpenedSession, OpenRequest, SessionMenu } from './protocol.ts';

const REPLAY_QUIET_MS = 300;
const REPLAY_PATIENCE_MS = 1500;

interface Session {
  menu: SessionMenu;
  /** Of the folder and the `_meta` that it was opened with. */
  setUp: string;
  lastTurn?: string;
}

/** The sessions that one agent process holds. */
export class Sessions {
  /** Also those that have been closed since: an agent may keep something of each. */
  opened = 0;
  /** Some agents give a restored session's model to each new one after it. */
  hasRestored = false;
  canRestore = true;
  /** The session of its present or last turn. */
  latest: string | undefined;
  readonly #agent: Agent;
  #closing: Promise<unknown> | undefined;
  readonly #open = new Map<string, Session>();

  constructor(agent: Agent) {
    this.#agent = agent;
  }

  holds(id: string | undefined): boolean {
    return id !== undefined && this.#open.has(id);
  }

  /** Whether it holds the session that is to be continued, with every turn so far. */
  isCurrent(request: OpenRequest): boolean {
    const session = this.#open.get(request.resume ?? '');
    return session?.setUp === setUpOf(request) && session.lastTurn === request.turn.previous;
  }

  /** `heard` counts the pieces of conversation that the agent has sent since it was taken. */
  async open(request: OpenRequest, heard: () => number): Promise<OpenedSession> {
    const agent = this.#agent;
    this.latest = request.resume;
    const capabilities = await agent.ready;
    const { resume, cwd, meta } = request;
    this.canRestore = Boolean(capabilities.loadSession || capabilities.sessionCapabilities?.resume);
    const known = this.#open.get(resume ?? '');
    if (resume && known) return { sessionId: resume, menu: known.menu, pid: agent.pid };

    await this.#closing;
    this.opened += 1;
    this.hasRestored ||= Boolean(resume);
    const method = resume ? restoringMethod(capabilities) : 'session/new';
    const params = { sessionId: resume, cwd, mcpServers: [], _meta: meta };
    const answer = (await agent.request<(SessionMenu & { sessionId?: unknown }) | null>(method, params)) ?? {};
    const sessionId = answer.sessionId ?? resume;
    if (typeof sessionId !== 'string' || sessionId !== (resume ?? sessionId))
      throw new Error(resume ? 'It opened another session.' : 'It gave the session no id.');
    if (method === 'session/load') await outlastReplay(heard);

    const menu = { modes: answer.modes, configOptions: answer.configOptions, models: answer.models && {} };
    this.#open.set(sessionId, { menu, setUp: setUpOf(request) });
    return { sessionId, menu, pid: agent.pid };
  }

  beginTurn(id: string, turn: string): void {
    const session = this.#open.get(id);
    if (session) session.lastTurn = turn;
    this.latest = id;
  }

  /** Frees what the agent spends on the others, which for some is a process each. They can still be restored. */
  async closeAllBut(kept: string): Promise<void> {
    if (!(await this.#agent.ready).sessionCapabilities?.close) return;
    const others = [...this.#open.keys()].filter((id) => id !== kept);
    for (const id of others) this.#open.delete(id);
    const closed = others.map((sessionId) => this.#agent.request('session/close', { sessionId }));
    // An agent that keeps one open would later answer from an outdated copy.
    this.#closing = Promise.all([this.#closing, ...closed]).catch(() => this.#agent.end());
  }
}

/** The protocol has the history replayed before the answer, but some agents do it after. */
async function outlastReplay(heard: () => number): Promise<void> {
  for (let waited = 0; heard() === 0; waited += REPLAY_QUIET_MS) {
    if (waited >= REPLAY_PATIENCE_MS) throw new Error('The agent accepted the session, but has none of its history.');
    await sleep(REPLAY_QUIET_MS);
  }
  for (let before = 0; before !== heard(); await sleep(REPLAY_QUIET_MS)) before = heard();
}

function setUpOf({ cwd, meta }: OpenRequest): string {
  return digest([cwd, meta]);
}

function restoringMethod({ loadSession, sessionCapabilities }: AgentCapabilities): string {
  // It replays nothing.
  if (sessionCapabilities?.resume) return 'session/resume';
  if (loadSession) return 'session/load';
  throw new Error('The agent cannot load sessions, and the process that held this one is gone.');
}
