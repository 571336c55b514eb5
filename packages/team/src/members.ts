import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AtrisError, type JobKind, messageOf } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import { type Assignment, mainCheckout } from '@atris/roster';
import { resolveJob, type Source } from '@atris/selector';
import { replaceFile } from '@atris/store';
import { memberOf, readCardFile } from './card.ts';
import type { Member } from './member.ts';
import { withParking } from './parking.ts';

export const TEAM_FOLDER = 'atris/team';
/** Of several members of one kind, these lead. */
const LEADS = ['navigator', 'executor', 'validator'];

type Rosters = () => readonly (Source & { team: readonly Assignment[] })[];

/** The project's members. Cards and rosters are read afresh, so that a long run sees edits. */
export class Members {
  readonly #root: string;
  readonly #rosters: Rosters;

  constructor(root: string, rosters: Rosters) {
    this.#root = root;
    this.#rosters = rosters;
  }

  /** Leaves out those whose cards cannot be read, and without `all` the parked ones. */
  list({ all = false } = {}): Member[] {
    return this.#readAll().flatMap((each) => (typeof each === 'string' || (each.isParked && !all) ? [] : each));
  }

  /** Why each card that is left out cannot be read. */
  problems(): string[] {
    return this.#readAll().filter((each) => typeof each === 'string');
  }

  find(written: string): Member {
    return this.#read(this.#nameOf(written), this.#rosters());
  }

  /** An automatic pick: never a parked member or a human. */
  forKind(kind: JobKind): Member | undefined {
    const able = this.list().filter((member) => member.kind === kind && !member.isHuman);
    return able.find(({ name }) => LEADS.includes(name)) ?? able[0];
  }

  /** Doing it again changes only the note. */
  park(name: string, note = 'Parked.'): Member {
    return this.#setParking(name, note.replace(/\s+/g, ' ').trim());
  }

  unpark(name: string): Member {
    return this.find(name).isParked ? this.#setParking(name, null) : this.find(name);
  }

  #setParking(name: string, note: string | null): Member {
    const path = realpathSync(this.find(name).path);
    replaceFile(path, withParking(path, readFileSync(path, 'utf8'), note), statSync(path).mode);
    return this.find(name);
  }

  /** A linked worktree with no team borrows the main checkout's. */
  get #home(): string {
    return existsSync(join(this.#root, TEAM_FOLDER)) ? this.#root : mainCheckout(this.#root);
  }

  #cardOf(name: string): string | undefined {
    const folder = join(this.#home, TEAM_FOLDER, name);
    const card = namesIn(folder).find((entry) => entry.toLowerCase() === 'member.md');
    return card && join(folder, card);
  }

  #names(): string[] {
    return namesIn(join(this.#home, TEAM_FOLDER)).filter((name) => !/^[_.]/.test(name) && this.#cardOf(name));
  }

  #nameOf(written: string): string {
    const names = this.#names();
    const name = names.find((each) => each.toLowerCase() === written.trim().toLowerCase());
    if (name) return name;
    const way = names.length > 0 ? ` Use ${names.join(', ')}.` : ' `atris init` makes a team.';
    throw new AtrisError('usage', `There is no member "${written.slice(0, 60)}".${didYouMean(written, names) || way}`);
  }

  #readAll(): (Member | string)[] {
    const rosters = this.#rosters();
    return this.#names().map((name) => {
      try {
        return this.#read(name, rosters);
      } catch (error) {
        return messageOf(error);
      }
    });
  }

  #read(name: string, rosters: ReturnType<Rosters>): Member {
    const member = memberOf(name, readCardFile(this.#home, String(this.#cardOf(name))));
    const line = rosters.flatMap(({ team }) => team).find((each) => each.member === name.toLowerCase());
    if (line?.worker) {
      const { engine, model, effort, maxSeconds: timeout } = line.worker;
      return { ...member, pick: { engine, model, effort, timeout } };
    }
    const job = line?.job === undefined ? undefined : resolveJob(line.job, rosters);
    if (line && !job)
      throw new AtrisError(
        'settings',
        `The roster's team gives ${name} the job "${line.job}", which no roster sets; correct that line.`,
      );
    return job ? { ...member, kind: job.kind, pick: { job: job.name } } : member;
  }
}

function namesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];
}
