import { type Listener, messageOf } from '@atris/core';
import type { DispatchContext } from './context.ts';
import { dispatch } from './dispatch.ts';
import type { Answer, Job } from './job.ts';
import { Lineup } from './lineup.ts';

const BRIEF_LINES = 300;
const BRIEF_BYTES = 20 * 1024;
const PREP_SECONDS = 300;

/** What became of a prep. `note` goes into the worker's receipt. */
interface Brief {
  note: string;
  text?: string;
}

/** Runs jobs, each after the prep that its worker's line asks for. A brief is written once, however many workers ask for it. */
export function withPrep(context: DispatchContext): (job: Job) => Promise<Answer> {
  const briefs = new Map<string, Promise<Brief>>();
  return async (job) => {
    const name = job.worker.pick?.prep;
    if (!name) return dispatch(context, job);
    const key = `${name}\n${job.subject}`;
    const writing = briefs.get(key) ?? writeBrief(context, name, job);
    briefs.set(key, writing);
    const brief = await writing;
    job.signal?.throwIfAborted();
    if (!brief.text)
      await job.onEvent?.({ type: 'notice', message: `${job.worker.engine.id} runs as usual; ${brief.note}` });
    const prompt = brief.text
      ? `${job.prompt}\n\n## Brief\n\nAnother model read the project for this and wrote these notes. Check what you rely on.\n\n${brief.text}\n`
      : job.prompt;
    return dispatch(context, { ...job, title: job.title ?? job.prompt, prompt, prep: brief.note });
  };
}

async function writeBrief(context: DispatchContext, name: string, job: Job): Promise<Brief> {
  const { cwd, env, task, signal, limits } = job;
  // The brief is for the worker. The user's stdout gets the worker's answer alone.
  const onEvent: Listener = (event) => (event.type === 'text' ? undefined : job.onEvent?.(event));
  try {
    const lineup = new Lineup(context, { job: name, usualJob: name, writes: false, signal, onEvent });
    const { last } = await lineup.run((worker) =>
      dispatch(context, {
        kind: 'prep',
        worker,
        prompt: briefPrompt(job.subject ?? job.prompt),
        title: job.title ?? job.prompt,
        access: { mode: 'read-only' },
        limits: { stallMs: limits.stallMs, totalMs: 1000 * (worker.pick?.maxSeconds ?? PREP_SECONDS) },
        cwd,
        env,
        task,
        signal,
        onEvent,
      }),
    );
    if (last.status !== 'ok')
      return { note: `prep skipped: ${last.engine} ended as ${last.status} in run ${last.id}.` };
    return { note: `prepped by ${name} in run ${last.id}`, text: cutBrief(last.text) };
  } catch (error) {
    return { note: `prep skipped: ${messageOf(error).replace(/\s+/g, ' ')}` };
  }
}

function briefPrompt(subject: string): string {
  return `Another worker is about to take on the request below. Do not do or answer it yourself, and change nothing.

Write that worker a brief of at most ${BRIEF_LINES} lines: the places that matter, as path:line, short excerpts of them, and the command that checks the result.

## Request

${subject}
`;
}

function cutBrief(text: string): string {
  const lines = Buffer.from(text.split('\n', BRIEF_LINES).join('\n'));
  // As a stream, the decoder drops a character that the cut has split.
  return new TextDecoder().decode(lines.subarray(0, BRIEF_BYTES), { stream: true });
}
