import type { CustomDefinition, CustomKind, NewCustomFile } from '@atris/sdk';
import { inert, painter, renderCustomFile, renderCustomList } from '@atris/tui';
import { Args, type Command, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

interface Topic {
  /** The word after `atris`. */
  topic: string;
  kind: CustomKind;
  noun: string;
}

const nameArg = {
  name: Args.string({ description: "The file's name, without .md.", required: true, ignoreStdin: true }),
};

/** `list`, `show` and `new`, which are the same for each kind of custom file. */
export function customCommands({ topic, kind, noun }: Topic): Record<string, Command.Class> {
  class List extends BaseCommand {
    static override summary = `List your ${noun}s and the project's.`;
    static override hiddenAliases = [topic];

    async run(): Promise<object> {
      await this.parse(List);
      const { definitions, problems } = await (await this.atris()).custom.list(kind);
      for (const problem of problems) this.progress().print(painter(process.stderr)('yellow', problem));
      this.log(renderCustomList(definitions, topic, this.paint));
      return { [kind]: definitions, problems };
    }
  }

  class Show extends BaseCommand {
    static override summary = `Show one ${noun} as atris reads it.`;
    static override args = nameArg;

    async run(): Promise<CustomDefinition> {
      const { args } = await this.parse(Show);
      const definition = await (await this.atris()).custom.show(kind, args.name);
      this.log(renderCustomFile(definition, this.paint));
      return definition;
    }
  }

  class New extends BaseCommand {
    static override summary = `Start a new ${noun} in atris/${kind}.`;
    static override args = nameArg;
    static override flags = { user: Flags.boolean({ summary: `For all your projects, in ~/.atris/${kind}.` }) };

    async run(): Promise<NewCustomFile> {
      const { args, flags } = await this.parse(New);
      const created = await (await this.atris()).custom.new(kind, args.name, flags);
      this.log(`Created ${inert(created.path)}. Edit it to say what you want.`);
      return created;
    }
  }

  return { [`${topic}:list`]: List, [`${topic}:new`]: New, [`${topic}:show`]: Show };
}
