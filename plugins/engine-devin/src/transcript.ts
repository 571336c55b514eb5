import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunContext } from '@atris/core';

/** The parts of Devin's export, in the ATIF format, that the reader uses. */
interface Export {
  session_id?: string;
  steps?: Step[];
  final_metrics?: Metrics;
}

/** The whole session's. Prompt tokens include the cached ones. */
export type Metrics = Partial<Record<`total_${'prompt' | 'completion' | 'cached'}_tokens`, number>>;

export interface Step {
  source: string;
  message?: unknown;
  tool_calls?: { function_name: string; arguments?: { command?: string } }[];
  extra?: { generation_model?: string };
}

export interface Transcript {
  sessionId?: string;
  /** What the agent did since the last prompt. A resumed session's export holds its earlier turns too. */
  steps: Step[];
  metrics?: Metrics;
}

export function transcriptPath({ scratchDir }: RunContext): string {
  return join(scratchDir, 'devin-export.json');
}

export function readTranscript(context: RunContext): Transcript {
  try {
    const {
      session_id: sessionId,
      steps = [],
      final_metrics: metrics,
    }: Export = JSON.parse(readFileSync(transcriptPath(context), 'utf8'));
    const turn = steps.slice(steps.findLastIndex(({ source }) => source === 'user') + 1);
    return { sessionId, steps: turn.filter(({ source }) => source === 'agent'), metrics };
  } catch {
    // Devin ended before it wrote the file, or while it did.
    return { steps: [] };
  }
}
