import { AtrisError } from '@atris/core';
import { renderEngines } from '@atris/tui';
import { Args } from '@oclif/core';
import { buildFlags, workerFlags } from '../../flags.ts';
import { readPrompt, readTaskIds } from '../../prompt-input.ts';
import { askFailure, WorkCommand } from '../../work-command.ts';

export default class Engine extends WorkCommand {
  static override summary = 'List the engines, switch the default, or give one a question or a task.';
  static override examples = [
    { command: '<%= config.bin %> engine', description: 'List the engines.' },
    { command: '<%= config.bin %> engine codex', description: 'Make one the default.' },
    { command: '<%= config.bin %> engine claude "what does parse() return?"', description: 'Ask it.' },
    { command: '<%= config.bin %> engine claude APP-3', description: 'Have it build a task.' },
  ];
  static override strict = false;
  static override args = {
    name: Args.string({ description: 'The engine.', ignoreStdin: true }),
    work: Args.string({ description: 'A question, a task id, or - to read a question from stdin.', ignoreStdin: true }),
  };
  static override flags = { ...workerFlags, ...buildFlags };

  protected override failureDocument = askFailure;

  async run(): Promise<object> {
    const { args, argv, flags } = await this.parse(Engine);
    const atris = await this.atris();
    const words = argv.slice(1);
    if (args.name === undefined || words.length === 0) {
      refuseFlags(flags, Object.keys(Engine.flags), 'a question or a task id');
      return args.name === undefined || args.name === 'list' ? this.list() : this.switchTo(args.name);
    }
    if (words.join() === 'doctor') throw new AtrisError('usage', `The order is: atris engine doctor ${args.name}`);
    const tasks = await readTaskIds(words, (text) => atris.looksLikeTaskId(text));
    if (tasks) return this.build({ tasks }, { ...flags, engine: args.name });
    refuseFlags(
      flags,
      Object.keys(buildFlags),
      'a task id; questions are read-only, and `atris build` takes work in words',
    );
    return this.ask(await readPrompt(words), { ...flags, engine: args.name });
  }

  private async list(): Promise<object> {
    const atris = await this.atris();
    const engines = await atris.engines();
    this.log(renderEngines(engines, this.paint, atris.staleDefault));
    return { engines };
  }

  private async switchTo(name: string): Promise<object> {
    const id = await (await this.atris()).switchEngine(name);
    const overruled = process.env.ATRIS_ENGINE ? ' ATRIS_ENGINE still wins in this shell.' : '';
    this.log(`${id} is now the default engine on this machine, for the jobs that no roster sets.${overruled}`);
    return { default: id };
  }
}

function refuseFlags(given: object, names: readonly string[], need: string): void {
  const name = names.find((candidate) => candidate in given);
  if (name) throw new AtrisError('usage', `--${name} needs ${need}.`);
}
