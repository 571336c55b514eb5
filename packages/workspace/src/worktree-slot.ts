import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { replaceFile } from '@atris/store';
import type { Prepared } from './dependencies.ts';
import type { Repository } from './repository.ts';

const SLOT_NAME = /^[0-9a-f]{12}-(?:work|check)-\d+$/;
const OWN_FILES = ['tree', 'index', 'state.json', 'prepared', 'unsaved'];

export interface SlotState {
  prepared?: Prepared;
  /** Patterns for what atris put in the worktree, which is no part of an engine's work. */
  placed: string[];
  submodules: string[];
}

/** The folder around a worktree, where atris keeps its index and what it knows of it. */
export class Slot {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  static around(worktree: string): Slot {
    return new Slot(dirname(dirname(worktree)));
  }

  /** It bears the project's name, as some tools expect. */
  worktreeFor({ project }: Repository): string {
    return join(this.#path, 'tree', basename(project));
  }

  file(name: 'index' | 'index.lock' | 'state.json' | 'prepared' | 'unsaved' | 'tmp'): string {
    return join(this.#path, name);
  }

  get state(): SlotState {
    const path = this.file('state.json');
    // A power cut can leave it empty, and then the folder is set up afresh.
    const text = existsSync(path) && readFileSync(path, 'utf8');
    return text ? JSON.parse(text) : { placed: [], submodules: [] };
  }

  set state(state: SlotState) {
    const text = JSON.stringify(state);
    if (text !== JSON.stringify(this.state)) replaceFile(this.file('state.json'), text);
  }

  get hasUnsavedWork(): boolean {
    return existsSync(this.file('unsaved'));
  }

  /** A mark that names no owner may be anyone's. */
  holdsWorkOf(owner: string): boolean {
    return this.hasUnsavedWork && ['', owner].includes(readFileSync(this.file('unsaved'), 'utf8'));
  }

  markUnsaved(owner: string): void {
    replaceFile(this.file('unsaved'), owner);
  }

  markSaved(): void {
    rmSync(this.file('unsaved'), { force: true });
  }

  /** What is not atris's, in the slot and beside it. */
  strays(): string[] {
    const pool = dirname(this.#path);
    return [
      ...readdirSync(this.#path).flatMap((name) => (OWN_FILES.includes(name) ? [] : join(this.#path, name))),
      ...readdirSync(pool).flatMap((name) => (SLOT_NAME.test(name) ? [] : join(pool, name))),
    ];
  }
}
