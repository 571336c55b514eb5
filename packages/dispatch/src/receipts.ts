import { join } from 'node:path';
import { type Receipt, shellWord } from '@atris/core';
import { laneOf, type RunResult, UNKNOWN_USAGE } from '@atris/runner';
import type { Secrets } from '@atris/store';
import { missingCitations } from './citations.ts';
import { outcomeOfRun } from './health.ts';
import type { Answer, Job } from './job.ts';
import type { LanePlan } from './lanes.ts';

const TITLE_LENGTH = 100;
const MESSAGE_LENGTH = 1500;

export function draftReceipt(
  secrets: Secrets,
  job: Job,
  billing: Receipt['billing'],
  lane?: LanePlan,
): Omit<Receipt, 'id' | 'dir' | 'status'> {
  const { engine, model, effort, pick } = job.worker;
  const title = secrets.mask((job.title ?? job.prompt).trim().slice(0, 10 * TITLE_LENGTH));
  return {
    kind: job.kind,
    engine: engine.id,
    model: { asked: model ?? null, used: null },
    effort: effort ?? null,
    job: pick?.job ?? null,
    layer: pick?.layer ?? null,
    workerModel: pick?.model ?? null,
    outcome: null,
    handedOverTo: null,
    prep: job.prep ?? null,
    lane: laneOf(engine, Boolean(lane?.agent)),
    laneFallback: lane?.reason ?? null,
    agentPid: null,
    resumed: Boolean(job.conversation?.resume),
    conversation: null,
    access: job.access.mode === 'read-only' && !engine.abilities.enforcesReadOnly ? 'snapshot' : job.access.mode,
    billing,
    sessionId: null,
    title: title.replace(/\s+/g, ' ').slice(0, TITLE_LENGTH),
    cwd: job.cwd,
    task: job.task ?? null,
    message: null,
    retryCommand: null,
    usage: UNKNOWN_USAGE,
    toolCalls: 0,
    retries: 0,
    denied: [],
    missingCitations: [],
    startedAt: new Date().toISOString(),
    elapsedMs: null,
  };
}

export function outcomeOf(secrets: Secrets, job: Job, running: Receipt, result: RunResult): Partial<Receipt> {
  const { sessionId, usage, toolCalls, retries } = result;
  // A build is judged by its diff. A question has nothing but its answer to show.
  const unanswered = result.status === 'ok' && job.access.mode === 'read-only' && !result.text.trim();
  const silence = result.denied.length > 0 ? 'denied' : 'failed';
  const status = unanswered ? silence : result.status;
  const cause = unanswered ? 'It ended without an answer.' : (job.worker.missing ?? result.message);
  const retryCommand = result.neededMoreTime ? longerTry(job, running) : null;
  const advice = retryCommand ? `For one longer try: ${retryCommand}` : adviceFor(status, job, running);
  return {
    status,
    message: cause && (job.worker.missing ?? `${asSentence(secrets.mask(cause))} ${advice}`.trim()),
    retryCommand,
    outcome: outcomeOfRun(job, status, result),
    billing: status === 'auth' && running.billing === 'stored' ? 'unknown' : running.billing,
    model: { asked: running.model.asked, used: result.modelUsed },
    denied: result.denied.map((refusal) => secrets.maskFields(refusal)),
    missingCitations: job.worker.engine.abilities.citesLines
      ? missingCitations(secrets.mask(result.text), job.cwd)
      : [],
    lane: result.lane,
    laneFallback: result.laneFallback ? secrets.mask(result.laneFallback) : running.laneFallback,
    agentPid: result.agentPid ?? null,
    sessionId,
    usage,
    toolCalls,
    retries,
  };
}

/** The answer of a job that ended before its engine could start, and so has no record of its own. */
export function unstartedAnswer(secrets: Secrets, job: Job, reason: string): Answer {
  const status = job.signal?.aborted ? 'cancelled' : 'failed';
  const draft = draftReceipt(secrets, job, 'unknown');
  const attempts = [{ engine: draft.engine, status } as const];
  return {
    ...draft,
    id: '',
    dir: '',
    status,
    message: secrets.mask(reason),
    elapsedMs: 0,
    text: '',
    textTruncated: false,
    attempts,
  };
}

function longerTry({ kind, worker, task, limits }: Job, { dir }: Receipt): string {
  const { engine, model, effort } = worker;
  const flags = [
    ...['--engine', engine.id, '--timeout', String(Math.ceil((2 * limits.totalMs) / 1000))],
    ...(model && model !== engine.profileModel ? ['--model', model] : []),
    ...(effort ? ['--effort', effort] : []),
  ];
  const words = flags.map(shellWord).join(' ');
  const verb = kind === 'build' ? 'do' : 'ask';
  return task ? `atris build ${task} ${words}` : `atris ${verb} - ${words} < ${shellWord(join(dir, 'prompt.txt'))}`;
}

function asSentence(message: string): string {
  const text = message.trim();
  if (text.length > MESSAGE_LENGTH) return `${text.slice(0, MESSAGE_LENGTH)}…`;
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

function adviceFor(status: RunResult['status'], { worker: { engine } }: Job, { billing, resumed }: Receipt): string {
  switch (status) {
    case 'failed':
      return resumed ? 'To start a new conversation, use --new.' : '';
    case 'auth':
      if (!engine.login) return 'Correct its credentials, then try again.';
      return `${billing === 'api-key' ? 'Correct the API key, or log' : 'Log'} in: ${engine.login.fix}`;
    case 'quota':
      return 'Wait for the limit to reset, or use another engine.';
    case 'unavailable':
      return 'Try again, or use another engine.';
    case 'timeout':
      return 'More time may not help; --timeout SECONDS allows it.';
    case 'stalled':
      return 'Try again, or allow a longer silence with --stall SECONDS.';
    default:
      return '';
  }
}
