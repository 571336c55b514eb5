import type { Engine, EngineConfig, EngineRequest, Environment, Listener, RunEvent, RunStatus } from '@atris/core';

export interface Limits {
  totalMs: number;
  /** How long the engine may be silent while no tool is at work. */
  stallMs: number;
}

export interface RunOptions {
  engine: Engine;
  /** From `locateBinary`, on the user's own PATH: that of `env` may lead into the project. */
  binary: string | null;
  config?: EngineConfig;
  request: EngineRequest;
  env: Environment;
  /** A private folder for the engine's own files. The caller removes it. */
  scratchDir: string;
  limits: Limits;
  signal?: AbortSignal;
  onEvent: Listener<RunEvent>;
}

export interface Verdict {
  status: RunStatus;
  /** Why the status is not `ok`. */
  message: string | null;
  /** Set on a timeout that cut off an engine which was making progress. */
  neededMoreTime?: boolean;
  /** Set when the adapter turned this very request down, which says nothing of the engine's health. */
  declined?: boolean;
}
