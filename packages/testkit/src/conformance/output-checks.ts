import { isDeepStrictEqual } from 'node:util';
import type { Usage } from '@atris/core';
import { type RunResult, UNKNOWN_USAGE } from '@atris/runner';
import { cliLaneOf } from '../read-output.ts';
import { replay } from '../replay.ts';
import { runSample } from './supervised-runs.ts';
import type { Checks, Samples, Subject } from './types.ts';

const GARBAGE = ['An update is available', '{"cut short', '{}', '[]', 'null', '{"type":"never-seen"}', '\x1b[2K', ''];
const COMPARED = ['status', 'text', 'sessionId', 'modelUsed', 'usage', 'toolCalls'] as const;

const show = JSON.stringify;
const outcomeOf = ({ status, message }: RunResult): string => (message ? `${status} (${message})` : status);

export const outputChecks: Checks<Subject> = {
  async *silence({ engine, request }) {
    const events = await replay(engine, {}, request);
    if (events.some(({ type }) => type === 'finished')) yield 'Given no output at all, the reader reports `finished`.';
  },

  async *answer(subject) {
    const { answer } = samplesOf(subject);
    const result = await runSample(subject, answer);
    if (result.status !== 'ok') yield `The answer sample ends as ${outcomeOf(result)}, not ok.`;
    if (result.text !== answer.text.trimEnd()) yield `The answer is ${show(result.text)}, not ${show(answer.text)}.`;
  },

  async *usage(subject) {
    const { answer } = samplesOf(subject);
    const { usage } = await runSample(subject, answer);
    for (const [field, expected] of Object.entries({ ...UNKNOWN_USAGE, ...answer.usage })) {
      const actual = usage[field as keyof Usage];
      if (actual === expected) continue;
      const reported = expected ?? 'none. What is not reported is null';
      yield `\`${field}\` is ${actual}, but by \`samples.answer.usage\` the program reported ${reported}.`;
    }
  },

  async *failure(subject) {
    const samples = samplesOf(subject);
    for (const name of ['failure', 'auth', 'quota'] as const) {
      const sample = samples[name];
      if (!sample) continue;
      const result = await runSample(subject, sample);
      if (result.status === 'ok') yield `The ${name} sample ends as ok.`;
      else if (name !== 'failure' && result.status !== name) yield `The ${name} sample ends as ${outcomeOf(result)}.`;
      // With `text` output it is the runner, not the reader, that passes stdout on.
      if (result.text && printsJson(subject)) yield `The ${name} sample comes out as an answer: ${show(result.text)}.`;
    }
  },

  async *garbage(subject) {
    const { answer } = samplesOf(subject);
    const stream = printsJson(subject) ? 'stdout' : 'stderr';
    const noisy = (answer[stream] ?? '').split('\n').flatMap((line) => [...GARBAGE, line]);
    const clean = await runSample(subject, answer);
    const soiled = await runSample(subject, { ...answer, [stream]: noisy.join('\n') });
    for (const field of COMPARED) {
      if (!isDeepStrictEqual(clean[field], soiled[field]))
        yield `Stray lines on ${stream} change \`${field}\` from ${show(clean[field])} to ${show(soiled[field])}.`;
    }
  },
};

export function printsJson({ engine }: Subject): boolean {
  return cliLaneOf(engine).output === 'json-lines';
}

export function samplesOf({ engine, options }: Subject): Samples {
  const samples = typeof options.samples === 'function' ? options.samples(engine) : options.samples;
  if (!samples?.answer?.text || !samples.failure)
    throw new Error('A CLI lane needs `samples.answer`, with its `text`, and `samples.failure`.');
  return samples;
}
