import * as z from 'zod/mini';
import { type Assessment, assessPrompt, MOST_QUERIES } from '../heuristics/assess.ts';
import { joinParts, section } from '../prompt-parts.ts';
import { askTriage, requestFor, tierSchema } from '../triage.ts';
import type { Turn } from '../turn.ts';

export interface Evaluation extends Assessment {
  /** The triage model's shorter wording. It goes beside the original, never in its place. */
  refinedPrompt?: string;
}

const score = z.number().check(z.minimum(0), z.maximum(100));
const evaluationSchema = z.object({
  completeness: score,
  complexity: score,
  kind: z.catch(z.optional(z.enum(['simple', 'task'])), undefined),
  recommendedTier: z.catch(z.optional(tierSchema), undefined),
  missing: z.catch(z.array(z.string()), []),
  contextQueries: z.catch(z.array(z.string()), []),
  refinedPrompt: z.catch(z.string(), ''),
});

/** Scores the prompt: by the triage model where one is set and answers, and otherwise by the heuristic. */
export function evaluate(turn: Turn): Promise<Evaluation> {
  return turn.stage('evaluate', async (step) => {
    const { triage: role } = turn.pipeline.settings;
    const local = assessPrompt(turn.prompt);
    const reply = role && (await askTriage(turn, step, { role, prompt: promptFor(turn), schema: evaluationSchema }));
    const evaluation = typeof reply === 'object' ? combine(local, reply) : local;
    if (typeof reply === 'string') await turn.notice(`The heuristic stands in for the triage model: ${reply}.`);
    const { kind, completeness, complexity, missing } = evaluation;
    step.stage.detail = `${kind}, completeness ${completeness}, complexity ${complexity}${missing.length > 0 && kind === 'task' ? `; missing: ${missing.join(', ')}` : ''}`;
    turn.record.kind = kind;
    return evaluation;
  });
}

/** The model may raise the floor, and never takes it away. */
function combine(local: Assessment, reply: z.infer<typeof evaluationSchema>): Evaluation {
  const { completeness, complexity, kind = local.kind, recommendedTier, refinedPrompt } = reply;
  return {
    ...local,
    ...(recommendedTier && { tier: recommendedTier, reason: "the triage model's choice" }),
    kind,
    completeness,
    complexity,
    missing: reply.missing.slice(0, MOST_QUERIES),
    contextQueries: reply.contextQueries.slice(0, MOST_QUERIES),
    refinedPrompt: refinedPrompt.trim() || undefined,
    floor: local.floor ?? assessPrompt(refinedPrompt).floor,
  };
}

function promptFor(turn: Turn): string {
  return joinParts([
    'Evaluate the request below for the coding agent that will get it. Do not carry it out, and use no tools.',
    requestFor(turn),
    section(
      'Reply',
      `Reply with one JSON object and nothing else. Its fields:
- "kind": "simple" for a question or lookup, "task" for work
- "completeness": 0 to 100, how fully it says what is wanted
- "complexity": 0 to 100
- "recommendedTier": "fast", "balanced" or "precise", the cheapest class of model that will get it right
- "missing": a list of what it leaves unsaid
- "contextQueries": a list of names or phrases to search the code for
- "refinedPrompt": the request with its noise removed and nothing added`,
    ),
  ]);
}
