import { AtrisError, isAtrisError } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import {
  agentOf,
  type CustomAgent,
  type CustomCommand,
  type CustomFile,
  commandOf,
  type Rule,
  ruleOf,
} from './definitions.ts';
import { type CustomKind, type CustomPlaces, type Folder, findFiles } from './folders.ts';
import { type MarkdownFile, readFrontMatter } from './front-matter.ts';

type Define<Definition> = (file: MarkdownFile, name: string) => Definition | undefined;

/** A file that cannot be read. It still takes its name, so that no other file runs in its place. */
interface Broken {
  name: string;
  error: AtrisError;
}

/** The user's and the project's commands, agents and rules. Each call reads them afresh. */
export class CustomFiles {
  readonly #places: CustomPlaces;

  constructor(places: CustomPlaces) {
    this.#places = places;
  }

  /** Those that can be read. `problems` names the rest. */
  commands(): CustomCommand[] {
    return this.#read('commands', commandOf).filter(isReadable);
  }

  /** Those that can be read. `problems` names the rest. */
  agents(): CustomAgent[] {
    return this.#read('agents', agentOf).filter(isReadable);
  }

  /** Throws if any cannot be read, since it may hold a guard. */
  rules(): Rule[] {
    const byName = new Map<string, { rule: Rule; folder: Folder }[]>();
    for (const { name, path, folder, read } of findFiles(this.#places, 'rules')) {
      const rule = ruleOf(readFrontMatter(path, read()), name);
      if (!rule) continue;
      const key = rule.name.toLowerCase();
      // A project cannot switch off the user's guards, and a clash within one folder is an accident.
      const kept = byName.get(key)?.filter((old) => old.folder === folder || old.folder.project !== folder.project);
      byName.set(key, [{ rule, folder }, ...(kept ?? [])]);
    }
    return sortByName(
      [...byName.values()].flatMap((namesakes) => {
        const guards = namesakes.flatMap(({ rule }) => rule.guards);
        return namesakes.slice(0, 1).map(({ rule }) => ({ ...rule, guards }));
      }),
    );
  }

  command(name: string): CustomCommand {
    return pick(this.#read('commands', commandOf), name, 'command');
  }

  agent(name: string): CustomAgent {
    return pick(this.#read('agents', agentOf), name, 'agent');
  }

  rule(name: string): Rule {
    return pick(this.rules(), name, 'rule');
  }

  /** Why each file that `commands` or `agents` leaves out cannot be read. */
  problems(kind: 'commands' | 'agents'): string[] {
    const entries = this.#read<CustomFile>(kind, kind === 'commands' ? commandOf : agentOf);
    return entries.flatMap((entry) => (isReadable(entry) ? [] : [entry.error.message]));
  }

  #read<Definition extends CustomFile>(kind: CustomKind, define: Define<Definition>): (Definition | Broken)[] {
    const byName = new Map<string, Definition | Broken>();
    for (const { name, path, read } of findFiles(this.#places, kind)) {
      try {
        const definition = define(readFrontMatter(path, read()), name);
        if (definition) byName.set(definition.name.toLowerCase(), definition);
      } catch (error) {
        if (!isAtrisError(error)) throw error;
        byName.set((name || path).toLowerCase(), { name, error });
      }
    }
    return sortByName([...byName.values()]);
  }
}

/** The subfolder may be left out where that leaves no doubt. */
function pick<Definition extends CustomFile>(
  entries: (Definition | Broken)[],
  typed: string,
  noun: string,
): Definition {
  const wanted = typed.toLowerCase().replace(/^\//, '').replaceAll('/', ':');
  const exact = entries.filter(({ name }) => name.toLowerCase() === wanted);
  const matches = exact.length > 0 ? exact : entries.filter(({ name }) => name.toLowerCase().endsWith(`:${wanted}`));
  const [match] = matches;
  if (matches.length > 1)
    throw new AtrisError('usage', `"${typed}" could be ${matches.map(({ name }) => name).join(' or ')}; name one.`);
  if (!match) {
    const names = entries.map(({ name }) => name);
    const way =
      didYouMean(wanted, names) || ` \`atris ${noun === 'rule' ? 'rules' : noun} list\` shows those there are.`;
    throw new AtrisError('usage', `There is no ${noun} "${typed}".${way}`);
  }
  if (!isReadable(match)) throw match.error;
  return match;
}

function isReadable<Definition extends CustomFile>(entry: Definition | Broken): entry is Definition {
  return !('error' in entry);
}

function sortByName<Entry extends { name: string }>(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}
