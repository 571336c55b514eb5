import type { Tier } from './engine.ts';
import type { Usage } from './schemas.ts';

export type StageName = 'evaluate' | 'plan' | 'enhance' | 'route' | 'execute' | 'judge' | 'revise';

/** One pass through a stage of a turn. */
export interface Stage {
  name: StageName;
  /** The task of the plan that it is about, if it is about one. */
  part?: string;
  skipped: boolean;
  /** `null` where no engine had a part in it. */
  engine: string | null;
  model: string | null;
  /** What it found or decided, or why it was skipped. */
  detail: string;
  /** `null` while it is going on. */
  elapsedMs: number | null;
  usage: Usage;
  /** Set when some of the cost was worked out from tokens and declared prices. */
  costIsEstimate: boolean;
  runs: string[];
}

/** One task of a plan. It comes after the tasks that it depends on. */
export interface PlannedTask {
  id: string;
  title: string;
  description: string;
  dependsOn: string[];
  files: string[];
  tier: Tier;
}
