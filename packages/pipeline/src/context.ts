import type { DispatchContext, Limits, Worker, WorkerChoice } from '@atris/dispatch';
import type { Preferences } from '@atris/store';
import type { Repository } from '@atris/workspace';
import type { BudgetSettings } from './budget.ts';
import type { CustomAgent, Rule } from './custom/index.ts';

/** The project that a turn is taken in. */
export interface TurnContext extends DispatchContext {
  /** The checkout that atris was started in, or outside git the folder. */
  root: string;
  repository: Repository | undefined;
  /** What the project's records are stored under. Linked worktrees share it. */
  key: string;
  preferences: Preferences;
}

/** An engine that the user chose for a role, with or without a model. */
export interface Role {
  engine: string;
  model?: string;
}

/** What the user can say about the pipeline for one command. Each model is written as in a roster: `codex gpt-6-sol`. */
export interface PipelineChoices extends WorkerChoice {
  /** `false` runs the bare worker. */
  pipeline?: boolean;
  judgeModel?: string;
  triageModel?: string;
  /** The name of a custom agent. */
  agent?: string;
  /** The team's member whose work it is. */
  member?: { name: string; persona: string };
  /** The member who judges every change, however plain. Its `timeout` is in seconds. `judgeModel` wins over its pick. */
  reviewer?: WorkerChoice & { persona: string; timeout?: number };
  /** A scout's packet, for the worker. */
  scouting?: string;
  /** In US dollars. `null` lifts that of the settings. */
  budget?: number | null;
  budgetMode?: BudgetSettings['mode'];
  coordinator?: 'remote' | 'local';
  reviseRounds?: number;
}

/** The same, once flags, environment and settings have had their say. */
export interface PipelineSettings {
  isBare: boolean;
  worker: WorkerChoice;
  judge?: Role & { isFlag: boolean; effort?: WorkerChoice['effort'] };
  triage?: Role;
  /** Set when no role may go to an engine other than those named here. */
  isConfined: boolean;
  agent?: CustomAgent;
  member?: PipelineChoices['member'];
  reviewer?: PipelineChoices['reviewer'];
  scouting?: string;
  rules: readonly Rule[];
  reviseRounds: number;
  /** The most that the enhance stage adds to a prompt. */
  contextTokens: number;
  triageMs: number;
  budget?: BudgetSettings;
  /** For the roles that only read. */
  readerLimits(worker: Worker): Limits;
}
