import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '@atris/core';
import {
  type Answer,
  activeCoolings,
  ask,
  clearCoolings,
  type Diagnosis,
  type DispatchContext,
  type DoctorOptions,
  diagnose,
  type EngineListing,
  type HostStatus,
  type LaneListing,
  listEngines,
  listLanes,
  listModels,
  type ModelMenu,
  RunHistory,
  staleDefault,
  stopWarmHosts,
  switchEngine,
  type WorkerChoice,
  warmHosts,
} from '@atris/dispatch';
import * as fleet from '@atris/fleet';
import type { Grounding, GroundOptions } from '@atris/grounding';
import type { Cooling } from '@atris/selector';
import type { Task } from '@atris/store';
import { findRepository, pruneLogs, pruneWorktrees } from '@atris/workspace';
import type { Custom } from './custom/custom.ts';
import { Fans } from './fans.ts';
import { groundProject } from './grounding.ts';
import { type InitResult, initProject } from './init.ts';
import { ProjectMemory } from './memory/project-memory.ts';
import type { Rosters } from './rosters.ts';
import type { Settings, TimeOptions } from './settings/settings.ts';
import { isTrusted, setTrusted } from './settings/trust.ts';
import { Tasks } from './tasks.ts';
import { type AtrisOptions, wire } from './wiring.ts';

const DAY_MS = 86_400_000;

export interface Watch {
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface AskOptions extends WorkerChoice, TimeOptions, Watch {}

export type BuildOptions = Omit<fleet.BuildOptions, 'settings' | 'limits'>;

export type LandOptions = Omit<fleet.LandOptions, 'settings'>;

export interface TrustResult {
  settings: string;
  /** The project's rules that are now in effect. */
  allow: string[];
}

/** Reads the settings, and refuses broken ones. Nothing is written until there is something to record. */
export function createAtris(options: AtrisOptions = {}): Atris {
  return new Atris(options);
}

export class Atris {
  /** The folder of the machine settings and of every record. */
  readonly home: string;
  /** What the user should know about their set-up, though it stops nothing. */
  readonly warnings: readonly string[];
  readonly runs: RunHistory;
  readonly rosters: Rosters;
  readonly fans: Fans;
  readonly tasks: Tasks;
  readonly custom: Custom;
  readonly memory: ProjectMemory;
  readonly #root: string;
  readonly #settings: Settings;
  readonly #context: DispatchContext;

  constructor(options: AtrisOptions) {
    const { root, settings, context, rosters, custom, warnings } = wire(options);
    this.#root = root;
    this.#settings = settings;
    this.#context = context;
    this.home = context.store.home;
    this.warnings = warnings;
    this.rosters = rosters;
    this.fans = new Fans({
      context,
      settings,
      from: options.from ?? context.cwd,
      forWriting: (watch) => this.#forWriting(watch),
    });
    this.tasks = new Tasks(() => this.#project());
    this.custom = custom;
    this.memory = new ProjectMemory(() => this.#project());
    this.runs = new RunHistory(context.store);
  }

  /** The machine settings file, which may not exist yet. */
  get settingsPath(): string {
    return this.#settings.machine.path;
  }

  /** Whether the project has its `atris/` folder. */
  get isWorkspace(): boolean {
    return Boolean(statSync(join(this.#root, 'atris'), { throwIfNoEntry: false })?.isDirectory());
  }

  /** Set when the default engine no longer exists, with the way out. */
  get staleDefault(): string | undefined {
    return staleDefault(this.#context);
  }

  /** Asks an engine a question, read-only. A run that fails is a result with that status, not a rejection. */
  async ask(prompt: string, options: AskOptions = {}): Promise<Answer> {
    return ask(this.#context, {
      ...options,
      prompt,
      conversation: { seat: 1 },
      limitsFor: this.#settings.limits('ask', options),
    });
  }

  /** Has engines do the work in worktrees, proves the results, and lands them on the current branch. */
  async build(subject: fleet.BuildSubject, options: BuildOptions = {}): Promise<fleet.BuildResult> {
    const limits: fleet.BuildOptions['limits'] = (choices) => this.#settings.limits('build', choices);
    const { project, settings } = await this.#forWriting(options);
    return fleet.build(project, subject, { ...options, limits, settings });
  }

  /** Checks and lands work that an earlier build left on its branch. */
  async land(task: string, options: LandOptions = {}): Promise<fleet.BuildResult> {
    return fleet.land(await this.#project(), task, {
      ...options,
      settings: this.#settings.forBuild({ trusted: false }),
    });
  }

  /** Ranks the project's files and symbols for a query, with no model and no network. */
  ground(query: string, options?: GroundOptions): Promise<Grounding> {
    return groundProject(this.#context, this.#root, query, options);
  }

  engines(): Promise<EngineListing[]> {
    return listEngines(this.#context);
  }

  /** The same, with each engine's lanes. It may start ACP agents to see whether they run, and spends nothing. */
  lanes(): Promise<LaneListing[]> {
    return listLanes(this.#context);
  }

  /** The running warm hosts and their agents: one host, or after an upgrade one for each version. */
  warmHosts(): Promise<HostStatus[]> {
    return warmHosts(this.home);
  }

  /** Ends them, and returns what they held. */
  stopWarmHosts(): Promise<HostStatus[]> {
    return stopWarmHosts(this.home);
  }

  /** Sets this machine's default engine. `null` forgets it. */
  switchEngine(name: string | null): Promise<string | null> {
    return switchEngine(this.#context, name);
  }

  /** The models of the named engines, or of all that are installed. */
  models(engines?: readonly string[]): Promise<ModelMenu[]> {
    return listModels(this.#context, engines);
  }

  /** Who is sitting out, of one engine or of all. */
  coolings(engine?: string): Cooling[] {
    return activeCoolings(this.#context, engine);
  }

  /** Returns those that it ended. */
  clearCoolings(engine?: string): Cooling[] {
    return clearCoolings(this.#context, engine);
  }

  doctor(options?: DoctorOptions): Promise<Diagnosis[]> {
    return diagnose(this.#context, options);
  }

  async init(): Promise<InitResult> {
    return initProject(await this.#project(), this.#settings.project);
  }

  /** Puts the project's permission rules, as they now read, into effect, or out of it. */
  async trust(trusted = true): Promise<TrustResult> {
    setTrusted(this.#settings, (await this.#project()).preferences, trusted);
    return { settings: this.#settings.project.path, allow: trusted ? this.#settings.widening : [] };
  }

  /** Says whether builds in this project may run its ecosystem's everyday commands. */
  async allowEverydayCommands(allowed: boolean): Promise<void> {
    fleet.decideEveryday(await this.#project(), allowed);
  }

  async addTask(task: fleet.NewTask): Promise<Task> {
    return fleet.addTask(await this.#project(), task);
  }

  /** Whether someone who typed this meant a task id, right or wrong, and not words for an engine. */
  async looksLikeTaskId(text: string): Promise<boolean> {
    return fleet.mayBeTaskId(text) && fleet.looksLikeTaskId(text, (await this.#project()).prefix);
  }

  /** Removes the ended runs and logs that are older than `days`, and the idle worktrees. Unsaved work stays. */
  async prune(days: number): Promise<{ runs: number; worktrees: number }> {
    const { store } = this.#context;
    const before = new Date(Date.now() - days * DAY_MS);
    pruneLogs(store, before);
    return { runs: await this.runs.prune(before), worktrees: pruneWorktrees(store) };
  }

  close(): void {
    this.#context.store.close();
  }

  async #forWriting({ onEvent }: Watch): Promise<{ project: fleet.Project; settings: fleet.BuildSettings }> {
    const project = await this.#project();
    const trusted = isTrusted(this.#settings, project.preferences);
    if (!trusted) {
      const message = `"permissions.allow" in ${this.#settings.project.path} is not in effect; read it, then run \`atris trust\`.`;
      await onEvent?.({ type: 'notice', message });
    }
    return { project, settings: this.#settings.forBuild({ trusted }) };
  }

  async #project(): Promise<fleet.Project> {
    const { cwd, env } = this.#context;
    return fleet.openProject(this.#context, this.#root, await findRepository(cwd, env));
  }
}
