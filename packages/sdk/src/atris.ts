import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '@atris/core';
import {
  type Answer,
  activeCoolings,
  ask,
  checkPrompt,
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
import {
  type CustomCommand,
  type CustomFiles,
  decideEveryday,
  expandCommand,
  type PipelineChoices,
  type PipelineSettings,
  type TurnResult,
} from '@atris/pipeline';
import type { Cooling } from '@atris/selector';
import type { PermissionMode, Task } from '@atris/store';
import { choicesOf, type Member, Members, type TeamHost, withPersona } from '@atris/team';
import { findRepository, pruneLogs, pruneWorktrees } from '@atris/workspace';
import { Autopilot } from './autopilot.ts';
import { Checkout } from './checkout.ts';
import type { ConversationChoices } from './conversation/choices.ts';
import { Conversation } from './conversation/conversation.ts';
import type { Custom } from './custom/custom.ts';
import { Fans } from './fans.ts';
import { Fleet } from './fleet.ts';
import { groundProject } from './grounding.ts';
import { type InitResult, initProject } from './init.ts';
import { ProjectMemory } from './memory/project-memory.ts';
import { Missions } from './missions.ts';
import { type Offer, offerOf } from './offer.ts';
import type { Rosters } from './rosters.ts';
import { type SetAside, setAsideIn } from './set-aside.ts';
import { pipelineSettings } from './settings/pipeline-settings.ts';
import type { Settings, TimeOptions } from './settings/settings.ts';
import { isTrusted, setTrusted } from './settings/trust.ts';
import { type InstalledSkill, installSkill, type SkillOptions } from './skill/install-skill.ts';
import { Tasks } from './tasks.ts';
import { Turns } from './turns.ts';
import { type AtrisOptions, wire } from './wiring.ts';

const DAY_MS = 86_400_000;

export interface Watch {
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface AskOptions extends WorkerChoice, TimeOptions, Watch {}

/** What a build takes from the settings, and not from its caller. */
type BuildTerms = Pick<fleet.BuildOptions, 'settings' | 'limits' | 'pipelineSettings'>;

export type BuildOptions = Omit<fleet.BuildOptions, keyof BuildTerms | 'isForOthers'>;

export interface OfferOptions extends Pick<BuildOptions, 'yolo' | 'onEvent' | 'onTaskEvent'> {
  engines?: readonly string[];
}

export interface DoOptions
  extends PipelineChoices,
    TimeOptions,
    Watch,
    Pick<fleet.DoOptions, 'verify' | 'workers' | 'approve' | 'confirmScope' | 'askForBudget' | 'offerEveryday'> {
  mode?: PermissionMode;
  /** A turn whose conversation this one goes on with, or `true` for the checkout's latest. */
  conversation?: string | true;
  /** A custom command. The prompt is then its arguments. */
  command?: string;
}

export type LandOptions = Omit<fleet.LandOptions, 'settings' | 'pipeline'>;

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
  readonly fleet: Fleet;
  readonly custom: Custom;
  readonly memory: ProjectMemory;
  readonly turns: Turns;
  readonly members: Members;
  readonly missions = new Missions(() => this.#teamHost());
  readonly autopilot = new Autopilot(() => this.#teamHost());
  readonly checkout = new Checkout(() => this.#project());
  readonly #customFiles: CustomFiles;
  readonly #root: string;
  readonly #settings: Settings;
  readonly #context: DispatchContext;

  constructor(options: AtrisOptions) {
    const { root, settings, context, rosters, custom, files, warnings } = wire(options);
    this.#customFiles = files;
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
    this.fleet = new Fleet(() => this.#project());
    this.custom = custom;
    this.memory = new ProjectMemory(() => this.#project());
    this.turns = new Turns(context.store, root, () => this.#project());
    this.members = new Members(root, () => rosters.read());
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

  /** The mode of a turn that names none. */
  get defaultMode(): PermissionMode {
    return this.#settings.defaultMode('auto-edit');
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

  /** One turn of the pipeline in the checkout. Work that is not done is a result with that status, not a rejection. */
  async do(text: string, options: DoOptions = {}): Promise<TurnResult> {
    const { mode = this.defaultMode, conversation } = options;
    const command = options.command === undefined ? undefined : this.#customFiles.command(options.command);
    const [pipeline, { project, settings }] = await Promise.all([
      this.#pipeline(options, { command }),
      this.#forWriting(options),
    ]);
    return fleet.doInCheckout(project, command ? expandCommand(command, text) : text, {
      ...options,
      mode,
      pipeline,
      settings,
      earlier: conversation ? this.turns.conversation(conversation) : [],
      limitsFor: this.#settings.limits(mode === 'readonly' ? 'ask' : 'build', options),
    });
  }

  /** Opens a conversation, or with `conversation` reopens one. Its default mode is `ask`. */
  async converse({
    conversation,
    ...given
  }: Partial<ConversationChoices> & Pick<DoOptions, 'conversation'> = {}): Promise<Conversation> {
    const { budget } = await this.#pipeline(given);
    const { mode = this.#settings.defaultMode('ask'), confirmScope = this.#settings.values.confirmScope } = given;
    const choices = { ...given, mode, confirmScope, budget: budget?.usd, budgetMode: budget?.mode };
    const host = {
      atris: this,
      context: this.#context,
      root: this.#root,
      resolve: (each: ConversationChoices) => this.#pipeline(each),
    };
    return new Conversation(host, choices, conversation ? this.turns.conversation(conversation) : []);
  }

  /** Has engines do the work in worktrees, proves the results, and lands them on the current branch. */
  async build(subject: fleet.BuildSubject, options: BuildOptions = {}): Promise<fleet.BuildResult> {
    const { project, ...terms } = await this.#forBuilding(options);
    return fleet.build(project, subject, { ...options, ...terms });
  }

  /** What to give `ask` or `build`, by the member's `kind`, so that the work is that member's. */
  assignmentOf<Given extends fleet.BuildChoices>(
    name: string,
    given: Given,
  ): { member: Member; choices: Given; promptFor(question: string): string } {
    const member = this.members.find(name);
    const promptFor = (question: string): string => {
      checkPrompt(question);
      return withPersona(member, question);
    };
    return { member, choices: choicesOf(member, given), promptFor };
  }

  /** Readies this machine to write drafts of this repository for builds on others. */
  async offer({ engines = [], ...options }: OfferOptions = {}): Promise<Offer> {
    const { project, ...terms } = await this.#forBuilding(options);
    return offerOf(this.#context, await fleet.Workshop.open(project, { ...options, ...terms }), engines);
  }

  /** Checks and lands work that an earlier build left on its branch. */
  async land(task: string, options: LandOptions = {}): Promise<fleet.BuildResult> {
    return fleet.land(await this.#project(), task, {
      ...options,
      settings: this.#settings.forBuild({ trusted: false }),
      pipeline: await this.#pipeline({}),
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

  /** What is wrong with each engine, on a machine where none is ready and none has ever answered. */
  async unreadyEngines(): Promise<Diagnosis[] | undefined> {
    if (
      this.#context.store.runs
        .list(20)
        .some(({ status, engine }) => status === 'ok' && this.#context.catalog.find(engine))
    )
      return undefined;
    const engines = await this.doctor();
    return engines.some(({ ready }) => ready) ? undefined : engines;
  }

  async init(): Promise<InitResult> {
    return initProject(await this.#project(), this.#settings.project);
  }

  /** Writes the skill that teaches other agents to use atris. */
  installSkill(options?: SkillOptions): Promise<InstalledSkill[]> {
    return installSkill(this.#context, options);
  }

  /** Puts the project's permission rules, as they now read, into effect, or out of it. */
  async trust(trusted = true): Promise<TrustResult> {
    setTrusted(this.#settings, (await this.#project()).preferences, trusted);
    return { settings: this.#settings.project.path, allow: trusted ? this.#settings.widening : [] };
  }

  /** Says whether builds in this project may run its ecosystem's everyday commands. */
  async allowEverydayCommands(allowed: boolean): Promise<void> {
    decideEveryday(await this.#project(), allowed);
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

  /** The files that `prune` leaves for the user to look through. */
  get setAside(): SetAside | null {
    return setAsideIn(this.home);
  }

  close(): void {
    this.#context.store.close();
  }

  #pipeline(
    choices: PipelineChoices & TimeOptions,
    more: { command?: CustomCommand; usualBudget?: number } = {},
  ): Promise<PipelineSettings> {
    return pipelineSettings(
      { context: this.#context, settings: this.#settings, custom: this.#customFiles, ...more },
      choices,
    );
  }

  async #teamHost(): Promise<TeamHost> {
    return {
      project: await this.#project(),
      members: this.members,
      settings: this.#settings.forBuild({ trusted: false }),
      pipelineSettings: (choices, usualBudget) => this.#pipeline(choices, { usualBudget }),
      build: (subject, options) => this.build(subject, options),
    };
  }

  async #forBuilding(watch: Watch): Promise<BuildTerms & { project: fleet.Project }> {
    return {
      ...(await this.#forWriting(watch)),
      limits: (choices) => this.#settings.limits('build', choices),
      pipelineSettings: (choices) => this.#pipeline(choices),
    };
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
