import { Help } from '@oclif/core';

const GROUPS: Record<string, string> = {
  'GIVE WORK': 'ask do build fan',
  'AFTER THE WORK': 'land undo replay runs collect promote',
  'ENGINES AND SET-UP': 'engine init trust demo',
  'MANY TASKS': 'task fleet team member mission autopilot',
  'WHAT THE ENGINES ARE TOLD': 'ground remember memory rules command agent',
};

/** One line for each first word, grouped by use. oclif's own page is alphabetical, and lists many words twice. */
export class RootHelp extends Help {
  protected override async showRootHelp(): Promise<void> {
    const { bin } = this.config;
    const summaries = this.#summaries();
    const grouped = Object.entries(GROUPS).map(([title, names]) => [title, names.split(' ')] as const);
    const rest = [...summaries.keys()].filter((name) => !grouped.some(([, names]) => names.includes(name))).sort();
    const width = Math.max(...[...summaries.keys()].map(({ length }) => length));
    this.log(`${this.formatRoot()}\n`);
    for (const [title, names] of [...grouped, ['MORE', rest] as const]) {
      const rows = names.map((name) => [name.padEnd(width), summaries.get(name)]);
      this.log(`${this.section(title, this.renderList(rows, { indentation: 2 }))}\n`);
    }
    this.log(`\`${bin}\` alone opens a conversation. \`${bin} <command> --help\` lists its flags`);
    this.log(`and its subcommands. New here? Try: ${bin} demo`);
  }

  /** A topic's description speaks for all its commands, so it outranks the summary of the one that shares its name. */
  #summaries(): Map<string, string | undefined> {
    const commands = this.sortedCommands.filter(({ id, hiddenAliases }) => !hiddenAliases?.includes(id));
    const { topics = {} } = this.config.pjson.oclif;
    const summaries = new Map<string, string | undefined>();
    for (const command of commands) {
      const [name = ''] = command.id.split(/[: ]/);
      if (!summaries.has(name)) summaries.set(name, topics[name]?.description ?? this.summary(command));
    }
    return summaries;
  }
}
