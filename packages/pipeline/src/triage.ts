import { messageOf } from '@atris/core';
import { atTier, Lineup } from '@atris/dispatch';
import * as z from 'zod/mini';
import type { Role } from './context.ts';
import { closingJson } from './json-answer.ts';
import { digestOf, fenced, joinParts, section } from './prompt-parts.ts';
import type { Step, Turn } from './turn.ts';

/** A small model has a small context, and the rest of a long prompt is usually a pasted log. */
const PROMPT_CHARACTERS = 24_000;

export const tierSchema = z.enum(['fast', 'balanced', 'precise']);

/** The user's request and what went before it, as the triage model is shown them. */
export function requestFor({ prompt, earlier }: Turn): string {
  return joinParts([digestOf(earlier), section('Request', fenced(prompt.slice(0, PROMPT_CHARACTERS)))]);
}

/** The triage model's answer, or why there is none. Only the user's cancelling rejects. */
export async function askTriage<Shape extends object>(
  turn: Turn,
  step: Step,
  { role, prompt, schema }: { role: Role; prompt: string; schema: z.ZodMiniType<Shape> },
): Promise<Shape | string> {
  const { context, settings, budget, signal } = turn.pipeline;
  // Not a time limit of the run's own, which would cool a worker that is only slow at planning.
  const patience = AbortSignal.timeout(settings.triageMs);
  try {
    const lineup = new Lineup(context, {
      ...role,
      usualJob: 'search',
      writes: false,
      refusalOf: (each) => budget.refusalOf(each),
    });
    const worker = await atTier(context, await lineup.lead(), 'fast');
    const answer = await step.run({
      kind: 'triage',
      worker,
      prompt,
      title: turn.prompt,
      cwd: context.root,
      access: { mode: 'read-only' },
      limits: settings.readerLimits(worker),
      signal: signal ? AbortSignal.any([signal, patience]) : patience,
    });
    signal?.throwIfAborted();
    if (answer.status === 'cancelled' && patience.aborted)
      return `${role.engine} took over ${settings.triageMs / 1000} s`;
    if (answer.status !== 'ok') return `${role.engine} ended as ${answer.status}`;
    return schema.safeParse(closingJson(answer.text)?.value).data ?? `${role.engine} gave no valid answer`;
  } catch (error) {
    signal?.throwIfAborted();
    return messageOf(error).replace(/\.$/, '');
  }
}
