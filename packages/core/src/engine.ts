import type { AcpLane } from './acp.ts';
import type { Denial, FileEdit } from './gate.ts';
import type { Effort, EngineEvent, EngineRequest } from './schemas.ts';

/** Raised only when an adapter written for the previous version would misbehave. */
export const CONTRACT_VERSION = 1;

export type Environment = Readonly<Record<string, string | undefined>>;
export type Tier = 'fast' | 'balanced' | 'precise';
export type JobKind = 'search' | 'build' | 'review';

/** One profile of an agent. A package's default export is one of these, or a list of them. */
export interface EngineDefinition {
  /** What users type: lower-case letters, digits, - and _. */
  id: string;
  title: string;
  abilities: Abilities;
  /** The values that `--effort` may take. atris refuses any other before it starts the engine. */
  efforts?: readonly Effort[];
  /** Known models. Users may still ask for one that is not listed. */
  models?: readonly Model[];
  /** Sent when the user names no model. Only for profiles that stand for one model. */
  profileModel?: string;
  /** Set when the engine cannot be told which model to use, so that `--model` is refused and not ignored. */
  takesNoModel?: boolean;
  /** Turns a name as people write it ("opus 5.5") into the id to send. */
  resolveModel?(name: string): string;
  /** Whether the reported model is the one asked for, aliases considered. Defaults to equality. */
  isSameModel?(asked: string, used: string): boolean;
  /** The vendor's live model menu. Must spend nothing. */
  listModels?(machine: Machine): Promise<string[]>;
  login?: Login;
  /** A risk of using the engine. It is shown before the first run, and atris never picks the engine by itself. */
  caution?: string;
  /** What `doctor` should add about this adapter, such as that it never met the vendor's binary. */
  note?: string;
  /** Replaces atris's default total cap for a question. The user's own flag or setting still wins. */
  askTimeoutSeconds?: number;
  cli?: CliLane;
  acp?: AcpLane;
  inProcess?: InProcessLane;
}

export interface Engine extends EngineDefinition {
  contract: number;
}

export interface Abilities {
  /** Whether `read-only` access holds against a model that tries to write. If not, asks get a snapshot. */
  enforcesReadOnly: boolean;
  /**
   * What `edit` access does about the shell: only the allowed commands run, any command runs inside the
   * engine's own sandbox, or there is no shell. `unrestricted` engines run only with the user's consent.
   */
  shell: 'allowlist' | 'sandbox' | 'none' | 'unrestricted';
  /** Set on a `sandbox` engine that builds with no shell when the request has `forbidden.commands`. */
  dropsShell?: boolean;
  /** Set when its own tools keep to the request's `forbidden.reads`. */
  guardsReads?: boolean;
  /** Set when a tool call is reported only after it ends, so that silence may be a tool at work. */
  reportsToolsLate?: boolean;
  /** Set when runs normally report `costUsd`, so that a budget can count on it. */
  reportsCost?: boolean;
  resumes?: boolean;
  /** Set when the program saves the model that it is given as the user's own default. */
  remembersModel?: boolean;
  /** Set on a profile that answers questions and never builds. */
  onlyReads?: boolean;
  /** Set when answers cite `path:line`. atris then flags each citation that does not exist. */
  citesLines?: boolean;
}

/** US dollars for a million tokens. Cached input costs as much as any other unless it has a price. */
export interface Price {
  input: number;
  cachedInput?: number;
  output: number;
}

export interface Model {
  id: string;
  tier?: Tier;
  price?: Price;
  /** The day, as YYYY-MM-DD, on which this id last answered. It makes the model a pin, which expires after 30 days. */
  verified?: string;
  /** The kind of job that the pin is meant for, where an engine has several. */
  pinnedFor?: JobKind;
}

/** What an adapter may use to look at the machine. The runner supervises each call. */
export interface Machine {
  env: Environment;
  config?: EngineConfig;
  /** Runs the engine's own binary with these arguments. It never rejects. */
  run(args: readonly string[], stdin?: string): Promise<ProcessOutput>;
}

export interface ProcessOutput {
  /** `null` when the process was killed or could not start. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export interface Login {
  /** Variables that make the engine bill an API key. They are withheld when there is a login too. */
  keyVariables: readonly string[];
  /**
   * Looks for stored credentials, spending nothing. `machine.env` lacks the key variables.
   * `configured` is any other working set-up, such as a key or a provider in the engine's own settings.
   */
  check(machine: Machine): Promise<LoginState>;
  /** The command or step that logs in. */
  fix: string;
}

export type LoginState = 'login' | 'configured' | 'none' | 'unknown';

export interface CliLane {
  /** A name on PATH, or a path. */
  binary: string;
  /** The command that installs it. */
  install?: string;
  /** Reads the installed version. Defaults to the first version number that `--version` prints. */
  version?(machine: Machine): Promise<string | null>;
  /** With `text`, stdout is the answer and exit 0 ends the turn. With `json-lines`, a `finished` event must. */
  output: 'json-lines' | 'text';
  /** Throws, with the reason, if the engine cannot serve this request within its access. */
  invoke(request: EngineRequest, context: RunContext): Invocation;
  /** Called once for each run, so a reader may keep state. */
  createReader(request: EngineRequest, context: RunContext): OutputReader;
}

export interface RunContext {
  /** The environment that the engine will get, before `Invocation.env`. */
  env: Environment;
  /** A private folder outside the work folder, removed after the run. */
  scratchDir: string;
}

export interface Invocation {
  args: string[];
  /** Added to the environment. `undefined` removes a variable. */
  env?: Environment;
  /** Written and then closed. The prompt belongs here or in `files`: arguments are public and limited in size. */
  stdin?: string;
  /** Contents by file name, written to `scratchDir` before the start. */
  files?: Readonly<Record<string, string>>;
  /** For an engine that works in silence: a recent change to one of these files or folders counts as progress. */
  progressPaths?: readonly string[];
}

/**
 * Turns output into events. A line that makes a method throw, or yields an invalid event, is logged and skipped,
 * so readers need no defences of their own against malformed output.
 */
export interface OutputReader {
  /** One JSON object from stdout. */
  json?(line: object): EngineEvent[];
  /** One line of stderr. */
  stderr?(line: string): EngineEvent[];
  /** The process ended by itself, or after its result. `output` holds the last few kilobytes of each stream. */
  end?(output: ProcessOutput, machine: Machine): EngineEvent[] | Promise<EngineEvent[]>;
}

/** What the machine settings say under `engines.<id>`. A project has no say in it. */
export interface EngineConfig {
  endpoint?: string;
  model?: string;
  /** The name of the variable that holds the endpoint's key. */
  apiKeyEnv?: string;
}

export interface InProcessLane {
  /** What the user must still set up, with the way to do it, or `undefined` when the engine can run. */
  missing(config: EngineConfig, env: Environment): string | undefined;
  /** The URL to which prompts go. */
  endpoint?(config: EngineConfig, env: Environment): string;
  /** Ends with `finished` or `failed`, and soon after `host.signal` aborts. */
  run(request: EngineRequest, host: EngineHost): AsyncIterable<EngineEvent>;
}

/** What an in-process engine is handed, so that it spawns and decides nothing itself. */
export interface EngineHost {
  env: Environment;
  config: EngineConfig;
  signal: AbortSignal;
  tools: readonly HostTool[];
  /** Runs a shell command in the work folder, supervised. Ask `authorize` first. */
  exec(command: string): Promise<ProcessOutput>;
  /**
   * Applies the guards and the run's access, and may wait for a person, who is shown `edit`.
   * Paths, absolute or from the work folder, must stay inside it, links included.
   */
  authorize(action: Action, edit?: FileEdit): Promise<boolean>;
  /** In place of `authorize`, for an engine that tells its model why. `undefined` means yes. */
  denialOf(action: Action, edit?: FileEdit): Promise<Denial | undefined>;
}

export type Action = { kind: 'read' | 'write'; path: string } | { kind: 'command'; command: string };

export interface HostTool {
  name: string;
  description: string;
  /** JSON Schema. */
  inputSchema: object;
  call(input: unknown): Promise<string>;
}

export function defineEngine(definition: EngineDefinition): Engine {
  const { id, cli, acp, inProcess } = definition;
  if (!isEngineId(id)) throw new TypeError(`An engine id is lower-case letters, digits, - and _; got "${id}".`);
  if (!cli && !acp && !inProcess) throw new TypeError(`Engine "${id}" needs a lane: cli, acp or inProcess.`);
  return { ...definition, contract: CONTRACT_VERSION };
}

export function isEngineId(name: string): boolean {
  return /^[a-z0-9][a-z0-9_-]*$/.test(name);
}
