import { AtrisError } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import type { CommandInfo, ReplHost } from './host.ts';

/** What a typed line asks for. */
export type Order =
  | { kind: 'turn'; prompt: string; command?: string }
  | { kind: 'fleet'; prompt: string }
  | { kind: 'choice'; name: string; text: string }
  | { kind: 'cli'; words: string[] }
  | { kind: 'own'; name: OwnCommand; text: string };

const OWN = {
  help: { description: 'The keys and the commands' },
  diff: { description: 'All that is not committed', hint: '[path]' },
  panel: { description: "The fleet's tasks (Ctrl-T)" },
  hud: { description: 'Show or hide the status line' },
  motion: { description: 'Stop or start the spinner and its clock', hint: '[on|off]' },
  config: { description: 'How each choice stands' },
  clear: { description: 'Begin a new conversation' },
  exit: { description: 'Leave (Ctrl-D)' },
  quit: { description: 'The same as /exit' },
} satisfies Record<string, Omit<CommandInfo, 'name'>>;

export type OwnCommand = keyof typeof OWN;

/** Short names for commands of the CLI. */
const SHORTCUTS: Record<string, Omit<CommandInfo, 'name'> & { words: string[] }> = {
  undo: { words: ['undo'], description: "Take the last turn's changes back" },
  replay: { words: ['replay'], description: 'Show a turn again; 1 is the latest', hint: '[n|id]' },
  traces: { words: ['replay', '--list'], description: 'List the recorded turns' },
  roster: { words: ['engine', 'roster'], description: 'Who does which job' },
  fan: { words: ['fan'], description: 'Ask several engines at once', hint: '[-p names] <prompt>' },
  remember: { words: ['remember'], description: 'Keep a note for later turns', hint: '<text>' },
  memories: { words: ['memory', 'list'], description: 'List the notes' },
  forget: { words: ['memory', 'rm'], description: 'Remove a note', hint: '<id>' },
  'config doctor': { words: ['engine', 'doctor'], description: 'Look for faults in the set-up' },
  login: { words: ['engine', 'doctor'], description: 'Each engine, and how to log in to it', hint: '[engine]' },
};

/** Commands that other agents have, and why this one does not. */
const NEEDLESS = new Map([
  ['logout', "atris holds no login. Each engine keeps its own, so log out with that engine's program."],
  ['mouse', 'atris never takes the mouse, so selecting and scrolling are always those of your terminal.'],
]);

// For these, only flags that come first are flags.
const TAKE_FREE_TEXT = ['remember', 'ask', 'ground', 'fan', 'fan --job search'];

type Reader = (text: string) => Order;

/** Built-in commands, then the CLI's, then custom ones. Of two with one name, the first counts. */
export class SlashCommands {
  readonly list: CommandInfo[] = [];
  readonly builtIn: CommandInfo[];
  readonly #readers = new Map<string, Reader>();

  constructor({ conversation, cliCommands }: ReplHost, custom: readonly CommandInfo[] = []) {
    const cli =
      (words: readonly string[]): Reader =>
      (text) => ({
        kind: 'cli',
        words: [
          ...words,
          ...(TAKE_FREE_TEXT.includes(words.join(' ')) && /^[^-]/.test(text) ? ['--', text] : splitWords(text)),
        ],
      });
    for (const info of conversation.choiceNames) this.#add(info, (text) => ({ kind: 'choice', name: info.name, text }));
    for (const [name, { words, ...info }] of Object.entries(SHORTCUTS)) this.#add({ name, ...info }, cli(words));
    for (const [name, info] of Object.entries(OWN))
      this.#add({ name, ...info }, (text) => ({ kind: 'own', name: name as OwnCommand, text }));
    this.builtIn = [...this.list];
    for (const info of cliCommands) this.#add(info, cli(info.name.split(' ')));
    for (const info of custom) this.#add(info, (prompt) => ({ kind: 'turn', prompt, command: info.name }));
    // With no engine named, a fan goes to those who answer questions.
    this.#readers.set('fan', (text) =>
      cli(/^(?:-\S+ )*(?:-[pej]|--(?:providers?|engine|job))\b/.test(text) ? ['fan'] : ['fan', '--job', 'search'])(
        text,
      ),
    );
    // These are turns, and so belong to the conversation and its choices.
    this.#readers.set('do', (prompt) => ({ kind: 'turn', prompt }));
    this.#readers.set('command run', (text) => ({
      kind: 'turn',
      command: text.split(/\s/, 1)[0],
      prompt: text.replace(/^\S*\s*/, ''),
    }));
  }

  read(typed: string): Order {
    const line = typed.trim();
    const [, first, afterFirst = '', second, afterSecond = ''] =
      /^\/([\w:-]+)(?=\s|$)\s*((\S*)\s*(.*))$/s.exec(line) ?? [];
    if (first === undefined)
      return /\s&$/.test(line) ? { kind: 'fleet', prompt: line.slice(0, -1).trim() } : { kind: 'turn', prompt: line };
    const name = first.toLowerCase();
    const order = this.#readers.get(`${name} ${second}`)?.(afterSecond) ?? this.#readers.get(name)?.(afterFirst);
    if (order) return order;
    if (this.list.some((command) => command.name.startsWith(`${name} `)))
      return { kind: 'cli', words: [name, ...splitWords(afterFirst)] };
    const why = NEEDLESS.get(name);
    if (why) throw new AtrisError('usage', why);
    const hint = didYouMean(
      `/${name}`,
      this.list.map((command) => `/${command.name}`),
    );
    if (!hint && afterFirst) return { kind: 'turn', prompt: line };
    throw new AtrisError('usage', `There is no command /${first}.${hint || ' /help lists them.'}`);
  }

  #add(info: CommandInfo, reader: Reader): void {
    const name = info.name.toLowerCase();
    if (this.#readers.has(name)) return;
    this.#readers.set(name, reader);
    this.list.push(info);
  }
}

/** Quotes group words, but an apostrophe is only that, and nothing is expanded. */
function splitWords(text: string): string[] {
  return [...text.matchAll(/(?<=^|\s)(["'])(.*?)\1(?=\s|$)|\S+/gs)].map(([word, , quoted]) => quoted ?? word);
}
