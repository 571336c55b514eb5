import type { Stage } from '@atris/core';
import type { Judgement, Spending } from '@atris/sdk';
import { dollars, duration, plural } from './figures.ts';
import { oneLine } from './text.ts';

const DETAIL_LENGTH = 300;
const NAME_WIDTH = 9;

export function workerName({ engine, model }: { engine: string | null; model: string | null }): string {
  return model ? `${engine} (${model})` : (engine ?? '');
}

/** One line for a stage that has ended. With `figures`, it has the time, the tokens and the cost. */
export function describeStage(stage: Stage, figures: boolean): string {
  const { name, part, skipped, detail } = stage;
  const said = [part && `task ${part}`, workerName(stage), skipped ? `skipped. ${detail}` : detail]
    .filter(Boolean)
    .join(': ');
  return `${name.padEnd(NAME_WIDTH)}${oneLine(said, DETAIL_LENGTH)}${figures && !skipped ? ` (${stageFigures(stage)})` : ''}`;
}

function stageFigures({ elapsedMs, usage, costIsEstimate, runs }: Stage): string {
  const { inputTokens, outputTokens, costUsd } = usage;
  const tokens =
    inputTokens !== null || outputTokens !== null
      ? `${inputTokens ?? 'unknown'} tokens in, ${outputTokens ?? 'unknown'} out`
      : '';
  const cost = costUsd === null ? 'cost unknown' : `${costIsEstimate ? 'an estimated ' : ''}${dollars(costUsd)}`;
  return [elapsedMs !== null && duration(elapsedMs), ...(runs.length > 0 ? [tokens, cost] : [])]
    .filter(Boolean)
    .join(', ');
}

export function describeJudgement({ verdict, reason, findings, judge }: Judgement): string {
  if (verdict === 'skipped') return `none. ${reason}`;
  if (verdict === 'unjudged' || !judge) return `unjudged. ${reason}`;
  return [
    `${workerName(judge)} ${verdict} it${reason ? `: ${reason}` : ''}`,
    ...findings.map((finding) => `- ${finding}`),
  ].join('\n');
}

export function describeSpending({ usd, isEstimate, unknownRuns }: Spending): string {
  if (usd === null) return 'unknown';
  const rest = unknownRuns > 0 ? ` (unknown for ${plural(unknownRuns, 'run')})` : '';
  return `${dollars(usd)}${isEstimate ? ', estimated from tokens and declared prices' : ''}${rest}`;
}

export function describeFloor(floor: { area: string; isMet: boolean | null } | null | undefined): string | undefined {
  if (!floor || floor.isMet) return undefined;
  return `${floor.area} work calls for a precise model, and the worker ${floor.isMet === null ? 'may be' : 'is'} below the floor`;
}
