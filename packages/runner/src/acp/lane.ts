import { once } from 'node:events';
import { type AcpLane, type EngineEvent, type EngineRequest, isAtrisError, messageOf } from '@atris/core';
import type { Supervision } from '../supervision.ts';
import type { AcpOptions, RunOptions, Verdict } from '../types.ts';
import { hostAddress } from '../warm/address.ts';
import { asAcpError, type Channel, RemoteError } from '../warm/channel.ts';
import { connectToHost, warmIdleMs } from '../warm/connect.ts';
import { type OpenedSession, type OpenRequest, OWN_ERROR } from '../warm/protocol.ts';
import { configureSession } from './configure.ts';
import type { PromptAnswer } from './endings.ts';
import { type Plan, planLaunch } from './launch.ts';
import { TurnReader } from './turn-reader.ts';

const HANDSHAKE_MS = 60_000;
const LEAVE_PATIENCE_MS = 8000;

export interface AcpEnding {
  /** Why the prompt was never sent. Only then may another lane send it. */
  obstacle?: Verdict & { message: string };
  /** The agent's process. */
  pid?: number;
}

/** Runs one turn on an agent of the warm host's. How it went is left in `supervision`. */
export async function runAcpLane(
  lane: AcpLane,
  acp: AcpOptions,
  options: RunOptions,
  supervision: Supervision,
): Promise<AcpEnding> {
  const { request } = options;
  const idleMs = warmIdleMs(options.env);
  // An agent that asks is given nothing outright. The gate knows the run's real access.
  const asks = acp.asksFirst && request.access.mode !== 'read-only';
  const told: EngineRequest = asks ? { ...request, access: { mode: 'edit', commands: [] }, askFirst: true } : request;
  const reader = new TurnReader(options, lane.createReader?.(told) ?? {}, supervision);
  let plan: Plan;
  let host: Channel;
  try {
    const address = hostAddress(acp.store.home);
    plan = planLaunch(lane, acp.program, { ...options, request: told }, { ...acp, hostScratch: address.scratchDir });
    host = await connectToHost(acp.store, address, idleMs, reader.handle);
  } catch (error) {
    return { obstacle: { status: 'unavailable', message: messageOf(error), declined: true } };
  }

  const ending: AcpEnding = {};
  const converse = async (): Promise<void> => {
    const { sessionId, pid } = await prepareSession(host, plan, acp, options);
    if (supervision.signal.aborted) return;
    ending.pid = pid;
    reader.hasPrompted = true;
    supervision.receive({ type: 'session', id: sessionId });
    const prompt = [{ type: 'text', text: plan.invocation.prompt ?? request.prompt }];
    const answer = await host.request<PromptAnswer | null>('session/prompt', {
      prompt,
      _meta: plan.invocation.promptMeta,
    });
    if (!supervision.signal.aborted) reader.answered(answer);
  };
  try {
    if (!supervision.signal.aborted) await Promise.race([converse(), once(supervision.signal, 'abort')]);
  } catch (error) {
    if (!(error instanceof RemoteError || isAtrisError(error))) throw error;
    const events = reader.eventsOfError(asAcpError(error));
    if (reader.hasPrompted) for (const event of events) supervision.receive(event);
    else ending.obstacle = obstacleOf(events, error, Boolean(request.resume));
  } finally {
    const patience = setTimeout(() => host.close(), LEAVE_PATIENCE_MS);
    await host.request('leave').catch(() => {});
    clearTimeout(patience);
    host.close();
  }
  return ending;
}

async function prepareSession(
  host: Channel,
  { launch, invocation }: Plan,
  { turn, keepWarm, hasFallback }: AcpOptions,
  { request }: RunOptions,
): Promise<OpenedSession> {
  const { cwd, resume } = request;
  const writes = request.access.mode !== 'read-only';
  const open: OpenRequest = { launch, cwd, writes, resume, turn, keepWarm, hasFallback, meta: invocation.sessionMeta };
  const prepare = async (mayRetry: boolean): Promise<OpenedSession> => {
    const session = await host.request<OpenedSession>('open', open).catch((error) => {
      if (resume) error.message = `The conversation ${resume} could not be restored: ${error.message}`;
      throw error;
    });
    try {
      await configureSession(host, session.menu, invocation, request);
      return session;
    } catch (error) {
      // A warm process may have been dying as it was taken, and no prompt has been sent.
      if (mayRetry && error instanceof RemoteError && error.code === OWN_ERROR) return prepare(false);
      throw error;
    }
  };
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    const message = `The agent opened no session within ${HANDSHAKE_MS / 1000} s.`;
    timer = setTimeout(() => reject(new RemoteError({ code: OWN_ERROR, message })), HANDSHAKE_MS).unref();
  });
  return Promise.race([prepare(true), tooSlow]).finally(() => clearTimeout(timer));
}

function obstacleOf(events: readonly EngineEvent[], error: Error, isResuming: boolean): AcpEnding['obstacle'] {
  const { status, message = error.message } = events.findLast((event) => event.type === 'failed') ?? {};
  if (status === 'auth' || status === 'quota') return { status, message };
  // Trouble with one lane or one session says nothing of the engine's health.
  return { status: isResuming ? 'failed' : 'unavailable', message, declined: true };
}
