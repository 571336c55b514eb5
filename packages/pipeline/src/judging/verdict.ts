import { inspect } from 'node:util';
import type { Judgement } from '@atris/store';
import * as z from 'zod/mini';
import { closingJson } from '../json-answer.ts';
import { excerpt } from '../prompt-parts.ts';
import { LEAST_CONFIDENCE } from '../stages/revise.ts';

const MOST_FINDINGS = 30;
const LONGEST_REMARK = 2000;

const remarks = z.pipe(
  z.nullish(z.union([z.string(), z.array(z.unknown())])),
  z.transform((given) =>
    [given ?? []]
      .flat()
      .map((each) => excerpt(typeof each === 'string' ? each : inspect(each), LONGEST_REMARK))
      .filter((remark) => !/^(?:none|nothing|n\/a)?\.?$/i.test(remark)),
  ),
);
const verdictSchema = z.object({
  complete: z.boolean(),
  confidence: z.nullish(z.number().check(z.minimum(0), z.maximum(100))),
  findings: z.optional(remarks),
  remainingWork: z.optional(remarks),
  reasoning: z.nullish(z.string()),
});
const labelSchema = z.object({ change: z.string() });
const batchSchema = z.object({ verdicts: z.array(z.unknown()) });

export type Verdict = Omit<Judgement, 'judge'>;

export function unjudged(reason: string): Judgement {
  return { verdict: 'unjudged', reason, findings: [], confidence: null, judge: null };
}

/** `shown` is all that the judge was given: a verdict that stands in there was planted, or is only echoed. */
export function readVerdict(answer: string, shown: string): Verdict | undefined {
  const json = ownJson(answer, shown);
  return json && verdictsOf([json.value], answer, json.source)[0];
}

/** By the change's label. A change with no verdict, or with two, is left out. */
export function readVerdicts(answer: string, shown: string): Map<string, Verdict> {
  const { value, source = '' } = ownJson(answer, shown) ?? {};
  const given = batchSchema.safeParse(value).data?.verdicts ?? [];
  const labels = given.map((each) => labelSchema.safeParse(each).data?.change);
  return new Map(
    verdictsOf(given, answer, source).flatMap((verdict, index) => {
      const label = labels[index];
      return verdict && label && labels.indexOf(label) === labels.lastIndexOf(label) ? [[label, verdict] as const] : [];
    }),
  );
}

/** No approval stands beside an objection that was not read: one in the prose, or under a key that is repeated. */
function verdictsOf(values: readonly unknown[], answer: string, source: string): (Verdict | undefined)[] {
  const read = values.map((value) => verdictSchema.safeParse(value).data);
  const isContradicted =
    (answer.match(/"complete"\s*:\s*false/gi)?.length ?? 0) > read.filter((each) => each?.complete === false).length ||
    (source.match(/"remaining[ _-]?work"\s*:/gi)?.length ?? 0) > read.filter((each) => each?.remainingWork).length ||
    (source.match(/"confidence"\s*:/gi)?.length ?? 0) > values.length;
  return read
    .map((each) => each && verdictOf(each))
    .map((verdict) => (isContradicted && verdict?.verdict === 'approved' ? undefined : verdict));
}

function ownJson(answer: string, shown: string): ReturnType<typeof closingJson> {
  const json = closingJson(answer);
  const bare = (text: string): string => text.replace(/^[-+]|[\s\\]+?/gm, '');
  return json && bare(shown).includes(bare(json.source)) ? undefined : json;
}

function verdictOf(data: z.infer<typeof verdictSchema>): Verdict | undefined {
  const { complete, findings = [], remainingWork = [] } = data;
  // Models also write 0.9 for 90.
  const given = data.confidence ?? null;
  const confidence = given !== null && given <= 1 ? Math.round(100 * given) : given;
  const isApproval = complete && remainingWork.length === 0;
  if (isApproval && confidence !== null && confidence < LEAST_CONFIDENCE) return undefined;
  return {
    verdict: isApproval ? 'approved' : 'rejected',
    reason: excerpt(data.reasoning ?? '', LONGEST_REMARK),
    findings: [...new Set([...findings, ...remainingWork])].slice(0, MOST_FINDINGS),
    confidence,
  };
}
