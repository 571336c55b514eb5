import { join, resolve } from 'node:path';
import { AtrisError } from '@atris/core';
import {
  type Answer,
  checkRunId,
  compare,
  type DispatchContext,
  type FanOptions as DispatchFanOptions,
  type FanResult,
  fan,
  noteOf,
  type Promotion,
  promote,
  RunFolder,
  runsParent,
  type SlotChoice,
  type Worker,
  writeNote,
} from '@atris/dispatch';
import { type BuildSettings, type Project, slotWorktrees } from '@atris/fleet';
import { lacksConsent } from '@atris/pipeline';
import type { AskOptions, Watch } from './atris.ts';
import { LONGEST_TIMEOUT_SECONDS } from './settings/schema.ts';
import type { Settings, TimeOptions } from './settings/settings.ts';

export interface FanOptions
  extends SlotChoice,
    TimeOptions,
    Watch,
    Pick<DispatchFanOptions, 'runId' | 'lane' | 'new' | 'resume' | 'dryRun' | 'onSlots' | 'onSlotEvent'> {
  /** The folder that gets the run's own. */
  out?: string;
  /** Each slot edits a worktree and a branch of its own. */
  worktree?: boolean;
  /** The same, with no limit on what the engines may run. */
  yolo?: boolean;
}

/** A run's folder, by its path or by its id. With neither, it is the latest. */
export type RunPlace = { dir: string } | { runId?: string; out?: string };

export interface FanHost {
  context: DispatchContext;
  settings: Settings;
  /** Where the user is. It differs from the work folder after `-C`. */
  from: string;
  forWriting(watch: Watch): Promise<{ project: Project; settings: BuildSettings }>;
}

/** One prompt on several engines, and what becomes of their answers. */
export class Fans {
  readonly #host: FanHost;

  constructor(host: FanHost) {
    this.#host = host;
  }

  /** Read-only, unless `worktree` or `yolo` is set. */
  fan(prompt: string, options: FanOptions): Promise<FanResult> {
    return this.#start(prompt, options, Boolean(options.worktree || options.yolo));
  }

  /** One engine. With `yolo` alone it edits the work folder itself. */
  async run(prompt: string, options: Omit<FanOptions, 'job' | 'workers'>): Promise<FanResult> {
    const isNamedByRun = options.resume !== undefined && !options.providers?.length;
    if (options.providers?.length !== 1 && !isNamedByRun)
      throw new AtrisError('usage', 'run takes exactly one engine, as in -p claude; `fan` takes several.');
    return this.#start(prompt, { ...options, single: true }, Boolean(options.worktree));
  }

  /** The run as a Markdown note. */
  note(place: RunPlace): AsyncGenerator<string> {
    return noteOf(this.#open(place));
  }

  /** Writes that note into a folder, or to a `.md` file, and returns its path. */
  async collect(place: RunPlace, to: string): Promise<string> {
    return writeNote(this.#open(place), resolve(this.#host.from, to));
  }

  async compare(place: RunPlace, options: AskOptions = {}): Promise<Answer> {
    const { context, settings } = this.#host;
    return compare(context, this.#open(place), { ...options, limitsFor: settings.limits('ask', options) });
  }

  async promote(place: RunPlace, options: AskOptions = {}): Promise<Promotion> {
    const { context, settings, from } = this.#host;
    return promote(context, this.#open(place), join(from, 'memory'), {
      ...options,
      limitsFor: settings.limits('ask', options),
    });
  }

  async #start(prompt: string, options: FanOptions & { single?: boolean }, inWorktrees: boolean): Promise<FanResult> {
    const { context, settings, from } = this.#host;
    const { yolo, dryRun } = options;
    const writes = inWorktrees || Boolean(yolo);
    // meta-cli's users write 0 for no limit.
    const limitsFor = settings.limits(writes ? 'build' : 'ask', {
      ...options,
      timeout: options.timeout === 0 ? LONGEST_TIMEOUT_SECONDS : options.timeout,
    });
    const writing = inWorktrees ? await this.#host.forWriting(options) : undefined;
    return fan(context, {
      ...options,
      prompt,
      writes,
      inWorktrees,
      from,
      limitsFor,
      parent: runsParent(from, context.env, options.out),
      access: yolo ? { mode: 'unrestricted' } : writes ? { mode: 'edit', commands: [] } : { mode: 'read-only' },
      refusalOf: ({ engine }: Worker) => writing && lacksConsent(writing.project, engine, yolo),
      place:
        writing && !dryRun
          ? await slotWorktrees(writing.project, { ...options, settings: writing.settings })
          : undefined,
    });
  }

  #open(place: RunPlace): RunFolder {
    const { context, from } = this.#host;
    if ('dir' in place) return RunFolder.open(resolve(from, place.dir));
    const parent = runsParent(from, context.env, place.out);
    return place.runId === undefined ? RunFolder.latest(parent) : RunFolder.open(join(parent, checkRunId(place.runId)));
  }
}
