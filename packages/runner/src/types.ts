import type {
  Access,
  Action,
  Approver,
  Denial,
  Engine,
  EngineConfig,
  EngineRequest,
  Environment,
  HostTool,
  Listener,
  RunEvent,
  RunStatus,
} from '@atris/core';
import type { Store } from '@atris/store';
import type { AgentProgram } from './acp/program.ts';
import type { OpenRequest } from './warm/protocol.ts';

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
  /** The host's own tools, for an in-process engine. `signal` fires when the run ends. */
  toolsFor?(work: { cwd: string; signal: AbortSignal }): readonly HostTool[];
  /** Consulted first, about each tool call that atris sees. */
  guardAgainst?(action: Action): Denial | undefined;
  approver?: Approver;
  /** Replaces the request's access on a lane where atris does not see each call. */
  unwatched?: { access: Access; notice?: string };
  /** With this, the run takes the ACP lane. */
  acp?: AcpOptions;
  signal?: AbortSignal;
  onEvent: Listener<RunEvent>;
}

export interface AcpOptions extends Pick<OpenRequest, 'turn' | 'keepWarm' | 'hasFallback'> {
  /** From `locateAgent`. */
  program: AgentProgram;
  /** Its home is the warm host's. */
  store: Store;
  /** Set when the work folder is made anew for each turn. */
  inSnapshot?: boolean;
  /** Set when the agent is to ask before each edit and each command. */
  asksFirst?: boolean;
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
