import type { Action, Invocation, RunContext } from './engine.ts';
import type { EngineEvent, EngineRequest } from './schemas.ts';

/** An agent that speaks the Agent Client Protocol. The runner reads the protocol; an adapter adds its agent's habits. */
export interface AcpLane {
  /** A name on PATH, or a path. */
  binary: string;
  /** The command that installs it, where that is not the CLI's own. */
  install?: string;
  /** Why `auto` takes the CLI even where the agent could serve, such as that it is slower. */
  avoid?(choice: Pick<EngineRequest, 'model' | 'effort'>): string | undefined;
  /** Set when the agent should read and write files itself, as its CLI does, and not through atris. */
  usesOwnFiles?: boolean;
  /** Set when, given a request with `askFirst`, the agent asks before each edit, and each command outside a read-only sandbox. */
  asksFirst?: boolean;
  /** Throws, with the reason, if the agent cannot serve this request within its access. May be called twice. */
  invoke(request: EngineRequest, context: RunContext): AcpInvocation;
  /** Called once for each run, so a reader may keep state. */
  createReader?(request: EngineRequest): AcpReader;
}

/**
 * A warm process serves only runs whose `args`, `env`, `files` and `dependsOn` are the same, so none of these should
 * vary with the prompt. `scratchDir` lasts as long as the process.
 */
export interface AcpInvocation extends Pick<Invocation, 'args' | 'env' | 'files'> {
  /** Files that the agent reads only once, such as its login and settings. A change to one starts a new process. */
  dependsOn?: readonly string[];
  /** Sent as `_meta` when a session is opened. An open session is reused only while this stays the same. */
  sessionMeta?: Record<string, unknown>;
  /** The first of these that the agent offers is set before the prompt. If it offers none, the run fails. */
  modes?: readonly string[];
  /** Set when the arguments, the environment or `sessionMeta` already carry the request's model and effort. */
  carriesModel?: boolean;
  /** Replaces the request's, for an agent that would take some prompts for commands. */
  prompt?: string;
  /** Sent as `_meta` with the prompt. */
  promptMeta?: Record<string, unknown>;
}

/** `standard` is what the runner read. A method that returns `undefined`, or throws, leaves it at that. */
export interface AcpReader {
  /** The `update` of a `session/update`. */
  update?(update: object, standard: EngineEvent[]): EngineEvent[] | undefined;
  /** A notification outside the protocol. */
  extension?(method: string, params: object): EngineEvent[] | undefined;
  /** One line of stderr. */
  stderr?(line: string): EngineEvent[] | undefined;
  /** The answer to `session/prompt`. The events must end with `finished` or `failed`. */
  result?(response: object, standard: EngineEvent[]): EngineEvent[] | undefined;
  /** An error in answer to a request. The events must end with `failed`. */
  error?(error: AcpError, standard: EngineEvent[]): EngineEvent[] | undefined;
  /** What a tool call that asks for permission would do. It is allowed if each action is. */
  actionsOf?(toolCall: object): Action[] | undefined;
}

export interface AcpError {
  code: number;
  message: string;
  data?: unknown;
}
