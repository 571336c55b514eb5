import type { DispatchContext } from '@atris/dispatch';
import {
  type CustomAgent,
  type CustomCommand,
  CustomFiles,
  type CustomKind,
  type CustomPlaces,
  type Rule,
} from '@atris/pipeline';
import { checkGuards, type GuardCheck } from './check.ts';
import { type NewCustomFile, writeStarter } from './starters.ts';

export type { CustomAgent, CustomCommand, CustomKind, GuardCheck, NewCustomFile, Rule };

export type CustomDefinition = CustomCommand | CustomAgent | Rule;

export interface CustomListing {
  definitions: CustomDefinition[];
  /** Why each file that is left out cannot be read. */
  problems: string[];
}

/** Custom commands, agents and rules. Each method is a verb of `atris command`, `agent` and `rules`. */
export class Custom {
  readonly #context: DispatchContext;
  readonly #places: CustomPlaces;

  constructor(context: DispatchContext, places: CustomPlaces) {
    this.#context = context;
    this.#places = places;
  }

  /** Rejects for a rule that cannot be read, as every run would. */
  async list(kind: CustomKind): Promise<CustomListing> {
    const files = new CustomFiles(this.#places);
    return { definitions: files[kind](), problems: kind === 'rules' ? [] : files.problems(kind) };
  }

  async show(kind: CustomKind, name: string): Promise<CustomDefinition> {
    const files = new CustomFiles(this.#places);
    return files[({ commands: 'command', agents: 'agent', rules: 'rule' } as const)[kind]](name);
  }

  /** Writes a file to start from, in the project or with `user` in atris's home folder. */
  async new(kind: CustomKind, name: string, options: { user?: boolean } = {}): Promise<NewCustomFile> {
    return writeStarter(this.#places, kind, name, options);
  }

  /** Tries the guards on a command line, or on a path that is absolute or from the current folder. */
  check(tool: string, subject: string): Promise<GuardCheck> {
    return checkGuards(this.#context, tool, subject);
  }
}
