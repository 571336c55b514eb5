import type { AllowedCommand } from '@atris/core';
import type { DispatchContext } from '@atris/dispatch';
import type { Preferences, Tasks } from '@atris/store';
import type { Repository } from '@atris/workspace';

/** The project that tasks belong to. */
export interface Project extends DispatchContext {
  /** The checkout that atris was started in, or outside git the folder. */
  root: string;
  repository: Repository | undefined;
  tasks: Tasks;
  preferences: Preferences;
  /** The start of its task ids. */
  prefix: string;
}

export interface GitProject extends Project {
  repository: Repository;
}

/** What the settings say about builds. */
export interface BuildSettings {
  verify?: string;
  setup?: string;
  copy: readonly string[];
  allow: readonly AllowedCommand[];
  setupMs: number;
  checkMs: number;
}
