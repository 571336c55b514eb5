import { shellWord } from '@atris/core';
import { type DispatchContext, type JobStanding, nameOf, standings } from '@atris/dispatch';
import {
  type Assignment,
  type AssignRequest,
  type AssignResult,
  assign,
  clearSession,
  confirmRosters,
  type Places,
  type Renewal,
  Roster,
  type RosterWarning,
  rosterFiles,
  type Tools,
} from '@atris/roster';
import type { Form } from '@atris/selector';
import { rosterTools } from './roster-tools.ts';

const LAYER_FLAGS: Record<string, string[]> = { session: ['--session'], machine: ['--everywhere'] };

export interface RosterJob extends Omit<JobStanding, 'promotion'> {
  /** Set when the record says that the order is wrong. atris never acts on it. */
  suggestion: { reason: string; command: string } | null;
}

export interface RosterReport {
  files: { layer: string; path: string }[];
  jobs: RosterJob[];
  team: Assignment[];
  warnings: RosterWarning[];
}

/** The session's, the project's and the machine's ROSTER.md, plugged into dispatch as sources. */
export class Rosters {
  readonly #context: DispatchContext;
  readonly #places: Places;

  constructor(context: DispatchContext, root: string) {
    this.#context = context;
    this.#places = { home: context.store.home, root, env: context.env };
  }

  /** Read afresh for each job, so that a long-lived program sees edits. */
  read(): Roster[] {
    const setsJob = (wanted: string): boolean =>
      rosters.some((roster) => roster.jobs().some(({ name }) => name === wanted));
    const lineContext = { ...this.#lineContext(), setsJob };
    const rosters: Roster[] = rosterFiles(this.#places).flatMap((file) => Roster.open(file, lineContext) ?? []);
    return rosters;
  }

  async report(): Promise<RosterReport> {
    const rosters = this.read();
    const jobs = await standings({ ...this.#context, sources: () => rosters });
    return {
      files: rosters.map(({ layer, path }) => ({ layer, path })),
      jobs: jobs.map(({ promotion, ...job }) => ({ ...job, suggestion: suggestionFor({ ...job, promotion }) })),
      team: rosters.flatMap(({ team }) => team),
      warnings: (await Promise.all(rosters.map((roster) => roster.warnings()))).flat(),
    };
  }

  assign(request: AssignRequest): Promise<AssignResult> {
    return assign(request, this.#places, this.#context.store.leases, this.#lineContext());
  }

  /** Gives each worker that has an end date so many days from today. */
  confirm(days: number): Promise<Renewal[]> {
    return confirmRosters(days, this.#places, this.#context.store.leases, this.#lineContext());
  }

  /** Returns whether the session had a roster. */
  clearSession(): Promise<boolean> {
    return clearSession(this.#places, this.#context.store.leases);
  }

  #lineContext(): { tools: Tools; now: number } {
    return { tools: rosterTools(this.#context), now: Date.now() };
  }
}

function suggestionFor({ name, layer, promotion }: JobStanding): RosterJob['suggestion'] {
  if (!promotion) return null;
  const { lead, leadForm, backup, backupForm } = promotion;
  const form = ({ landed, runs }: Form): string => `landed ${landed} of its last ${runs}`;
  const worker = backup.model ? `${backup.engine}, model: ${backup.model}` : backup.engine;
  return {
    reason: `${nameOf(lead)} ${form(leadForm)}, and ${nameOf(backup)} ${form(backupForm)}.`,
    command: ['atris', 'engine', 'assign', name, '--promote', worker, ...(LAYER_FLAGS[layer] ?? [])]
      .map(shellWord)
      .join(' '),
  };
}
