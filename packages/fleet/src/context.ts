import type { AllowedCommand } from '@atris/core';
import type { TurnContext } from '@atris/pipeline';
import type { FleetTasks, Tasks } from '@atris/store';
import type { CheckSettings, Repository } from '@atris/workspace';

/** The project that tasks belong to. */
export interface Project extends TurnContext {
  tasks: Tasks;
  fleet: FleetTasks;
  /** The start of its task ids. */
  prefix: string;
}

export interface GitProject extends Project {
  repository: Repository;
}

/** What the settings say about builds. */
export interface BuildSettings extends CheckSettings {
  verify?: string;
  /** A quicker check, for workers to use as they go and for revisions. */
  quickVerify?: string;
  /** Globs for more files that count as tests. */
  protect: readonly string[];
  allow: readonly AllowedCommand[];
}
