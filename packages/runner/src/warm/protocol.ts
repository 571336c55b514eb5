// What a run and the warm host say to each other. Both are always of one build, so none of it has a version.
import type { SessionConfigOption, SessionModeState } from '@agentclientprotocol/sdk';
import type { Environment } from '@atris/core';

/** How to start an agent. */
export interface Launch {
  engine: string;
  /** Equal for two launches only if a process of one may serve the other. */
  key: string;
  file: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
  /** Holds `files` for as long as a process of this key lives. */
  scratchDir: string;
  files: Readonly<Record<string, string>>;
  /** Whether the agent is told that atris will read and write files for it. */
  offersFiles: boolean;
}

export interface OpenRequest {
  launch: Launch;
  cwd: string;
  meta?: Record<string, unknown>;
  resume?: string;
  /** Names this turn, and the one before it. A process that missed that one holds an outdated copy of the session. */
  turn: { id: string; previous?: string };
  writes: boolean;
  /** Whether the process may serve later runs. */
  keepWarm: boolean;
  /** Set when the CLI takes over if the prompt cannot be sent. A launch that has failed before is then not tried. */
  hasFallback: boolean;
}

/** What an agent says that a session can be set to. */
export interface SessionMenu {
  modes?: SessionModeState | null;
  configOptions?: SessionConfigOption[] | null;
  /** Outside the stable protocol: its presence means that `session/set_model` works. */
  models?: object | null;
}

export interface OpenedSession {
  sessionId: string;
  menu: SessionMenu;
  pid: number;
}

export interface AgentStatus {
  engine: string;
  pid: number;
  cwd: string;
  busy: boolean;
  turns: number;
  idleSeconds: number;
}

export interface HostStatus {
  pid: number;
  socket: string;
  agents: AgentStatus[];
  /** Set when it does not answer, so that its agents are unknown. */
  isHung?: boolean;
}

/** The code of an error that is atris's own, and not an agent's answer. */
export const OWN_ERROR = 0;
