import { type Access, type Environment, type Listener, messageOf, type Receipt, type RunEvent } from '@atris/core';
import { type Limits, type RunResult, runEngine, UNKNOWN_USAGE } from '@atris/runner';
import { makePrivateFolder } from '@atris/store';
import { createSnapshot } from '@atris/workspace';
import { type Account, inspectAccount, keysInEnvironment, withoutVariables } from './account.ts';
import type { DispatchContext } from './context.ts';
import { nextDepth } from './limits.ts';
import { EventMask } from './masked-events.ts';
import { installAdvice, type Worker } from './worker.ts';

const CANCEL_POLL_MS = 200;
const TITLE_LENGTH = 100;
const MESSAGE_LENGTH = 1500;

export interface Job {
  kind: Receipt['kind'];
  worker: Worker;
  prompt: string;
  /** For lists. Defaults to the start of the prompt. */
  title?: string;
  task?: string;
  cwd: string;
  /** Defaults to the caller's. */
  env?: Environment;
  access: Access;
  limits: Limits;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface Answer extends Receipt {
  /** What the engine said after its last tool call. */
  text: string;
  /** Set when `text` holds only the first 4 MB. The log in `dir` holds all of it. */
  textTruncated: boolean;
  attempts: { engine: string; status: Receipt['status'] }[];
}

/** The one way to an engine: every run is recorded before it starts, masked, logged and cancellable. */
export async function dispatch(context: DispatchContext, job: Job): Promise<Answer> {
  const { store, secrets } = context;
  const start = performance.now();
  const ATRIS_DEPTH = nextDepth(context.env);
  const account = await accountFor(context, job.worker);
  const env = { ...withoutVariables(job.env ?? context.env, account.withheld), ATRIS_DEPTH };

  const { receipt: running, log } = store.runs.start(draftReceipt(context, job, account), secrets.mask(job.prompt));
  const publish = (events: RunEvent[]): void | Promise<void> => {
    for (const event of events) log.append(event);
    return events.map((event) => job.onEvent?.(event)).findLast(Boolean);
  };
  const mask = new EventMask(secrets);
  const cancel = new AbortController();
  const poll = setInterval(() => store.runs.isCancelRequested(running) && cancel.abort(), CANCEL_POLL_MS);
  const finish = (outcome: Partial<Receipt>): Receipt => {
    const receipt = { ...running, ...outcome, elapsedMs: Math.round(performance.now() - start) };
    store.runs.finish(receipt);
    return receipt;
  };

  try {
    await publish([{ type: 'run-start', receipt: running }]);
    const { engine, binary, model, effort } = job.worker;
    const scratchDir = makePrivateFolder(store.runs.scratchDir(running));
    const inSnapshot = running.access === 'snapshot' && binary;
    const cwd = inSnapshot ? await createSnapshot(job.cwd, `${scratchDir}/snapshot`, env) : job.cwd;
    const result = await runEngine({
      engine,
      binary,
      request: { prompt: job.prompt, cwd, access: job.access, model, effort },
      env,
      scratchDir,
      limits: job.limits,
      signal: job.signal ? AbortSignal.any([job.signal, cancel.signal]) : cancel.signal,
      onEvent: (event) => publish(mask.push(event)),
    });
    await publish(mask.flush());
    const receipt = finish(outcomeOf(context, job, account, result));
    await publish([{ type: 'run-end', receipt }]);
    const attempts = [{ engine: receipt.engine, status: receipt.status }];
    return { ...receipt, text: secrets.mask(result.text), textTruncated: result.textTruncated, attempts };
  } catch (error) {
    finish({ status: 'failed', message: secrets.mask(messageOf(error)) });
    throw error;
  } finally {
    clearInterval(poll);
    log.close();
  }
}

async function accountFor(context: DispatchContext, { engine, binary, account }: Worker): Promise<Account> {
  if (account) return account;
  if (binary && keysInEnvironment(context, engine).length > 0) return inspectAccount(context, engine, binary);
  // With no key to withhold, the look would only cost time: the engine uses what it has stored.
  return { loggedIn: null, billing: binary && engine.login ? 'stored' : 'unknown', withheld: [] };
}

function draftReceipt(
  { secrets }: DispatchContext,
  job: Job,
  account: Account,
): Omit<Receipt, 'id' | 'dir' | 'status'> {
  const { engine, model, effort } = job.worker;
  const title = secrets.mask((job.title ?? job.prompt).trim().slice(0, 10 * TITLE_LENGTH));
  return {
    kind: job.kind,
    engine: engine.id,
    model: { asked: model ?? null, used: null },
    effort: effort ?? null,
    lane: 'cli',
    access: job.access.mode === 'read-only' && !engine.abilities.enforcesReadOnly ? 'snapshot' : job.access.mode,
    billing: account.billing,
    sessionId: null,
    title: title.replace(/\s+/g, ' ').slice(0, TITLE_LENGTH),
    cwd: job.cwd,
    task: job.task ?? null,
    message: null,
    usage: UNKNOWN_USAGE,
    toolCalls: 0,
    retries: 0,
    denied: [],
    startedAt: new Date().toISOString(),
    elapsedMs: null,
  };
}

function outcomeOf({ secrets }: DispatchContext, job: Job, account: Account, result: RunResult): Partial<Receipt> {
  const { sessionId, usage, toolCalls, retries } = result;
  // A build is judged by its diff. A question has nothing but its answer to show.
  const unanswered = result.status === 'ok' && job.access.mode === 'read-only' && !result.text.trim();
  const silence = result.denied.length > 0 ? 'denied' : 'failed';
  const status = unanswered ? silence : result.status;
  const cause = unanswered ? 'It ended without an answer.' : result.message;
  return {
    status,
    message: cause && `${asSentence(secrets.mask(cause))} ${adviceFor(status, job.worker, account)}`.trim(),
    billing: status === 'auth' && account.billing === 'stored' ? 'unknown' : account.billing,
    model: { asked: job.worker.model ?? null, used: result.modelUsed },
    denied: result.denied.map((refusal) => secrets.maskFields(refusal)),
    sessionId,
    usage,
    toolCalls,
    retries,
  };
}

function asSentence(message: string): string {
  const text = message.trim();
  if (text.length > MESSAGE_LENGTH) return `${text.slice(0, MESSAGE_LENGTH)}…`;
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

function adviceFor(status: RunResult['status'], { engine, binary }: Worker, { billing }: Account): string {
  switch (status) {
    case 'auth':
      if (!engine.login) return 'Log in to it, then try again.';
      return `${billing === 'api-key' ? 'Correct the API key, or log' : 'Log'} in: ${engine.login.fix}`;
    case 'quota':
      return 'Wait for the limit to reset, or name another engine with --engine.';
    case 'unavailable':
      return binary ? 'Try again, or name another engine with --engine.' : installAdvice(engine);
    case 'timeout':
      return 'Allow more time with --timeout SECONDS.';
    case 'stalled':
      return 'Try again, or allow a longer silence with --stall SECONDS.';
    default:
      return '';
  }
}
