import { AtrisError, defineEngine, type Engine, isEngineId } from '@atris/core';
import type { EngineChoices } from '@atris/dispatch';
import { expandHome } from '../home.ts';
import type { LoadedSettings } from '../settings/read-file.ts';
import type { EngineSettings } from '../settings/schema.ts';
import { type Catalog, type DefinedEngine, RESERVED_NAMES } from './catalog.ts';
import { commandEngine } from './command-engine.ts';
import { createLimitReader } from './limit-notice.ts';

/** The `engines` of the machine settings: programs defined as engines, and choices about any engine. */
export class EnginesInSettings {
  readonly #path: string;
  readonly #entries: Map<string, EngineSettings>;

  constructor({ path, values }: LoadedSettings) {
    this.#path = path;
    this.#entries = new Map(
      Object.entries(values.engines ?? {}).map(([key, settings]) => [key.toLowerCase(), settings]),
    );
    for (const id of this.#entries.keys()) {
      if (!isEngineId(id) || RESERVED_NAMES.includes(id)) {
        this.#refuse(id, `needs another name: letters, digits, - and _, and none of ${RESERVED_NAMES.join(', ')}.`);
      }
    }
  }

  defined(userHome: string): DefinedEngine[] {
    return [...this.#entries].flatMap(([id, settings]) => {
      const engine = engineOf(id, settings, userHome);
      return engine ? { engine, source: 'settings' as const } : [];
    });
  }

  /** The variables that hold these engines' keys. */
  get keyVariables(): string[] {
    return [...this.#entries.values()].flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []);
  }

  choicesFor(id: string): EngineChoices {
    const { command, acp, enforcesReadOnly, ...choices } = this.#entries.get(id) ?? {};
    // Defining an engine there is consent to run it unrestricted.
    return { unrestricted: Boolean(command ?? acp), ...choices };
  }

  /** Refuses a slip in a name. Any other unknown name may belong to an adapter that only some projects have. */
  checkNames(catalog: Catalog): void {
    for (const id of this.#entries.keys()) {
      const hint = !catalog.find(id) && catalog.suggest(id);
      if (hint) this.#refuse(id, `has no "command", and there is no such engine.${hint}`);
    }
  }

  #refuse(id: string, problem: string): never {
    throw new AtrisError('settings', `${this.#path}: "engines.${id}" ${problem}`);
  }
}

function engineOf(
  id: string,
  { command, acp, enforcesReadOnly = false }: EngineSettings,
  userHome: string,
): Engine | undefined {
  const expand = (words: string[]): string[] => words.map((word) => expandHome(word, userHome));
  const [binary, ...args] = expand(acp ?? []);
  const lane = binary === undefined ? undefined : { binary, invoke: () => ({ args }), createReader: createLimitReader };
  if (command) return { ...commandEngine(id, expand(command), enforcesReadOnly), acp: lane };
  const abilities = { enforcesReadOnly, shell: 'unrestricted' as const };
  return lane && defineEngine({ id, title: 'ACP agent from the machine settings', abilities, acp: lane });
}
