import { AtrisError } from '@atris/core';
import { inert, renderJob } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

const text = (helpValue: string, summary: string) => Flags.string({ helpValue, summary });

export default class EngineAssign extends BaseCommand {
  static override summary = "Set a job's lead, or change its workers, in ROSTER.md.";
  static override examples = [
    '<%= config.bin %> engine assign review codex --model gpt-6-astra --effort medium --prep search',
    '<%= config.bin %> engine assign "small build" devin --days 30 --everywhere',
    '<%= config.bin %> engine assign build --promote claude',
  ];
  static override strict = false;
  static override args = {
    job: Args.string({ description: 'The job. Quote a name of several words.', required: true, ignoreStdin: true }),
    tool: Args.string({ description: 'The new lead. The old one becomes its first backup.', ignoreStdin: true }),
  };
  static override flags = {
    model: text('MODEL', "The worker's model."),
    effort: text('EFFORT', 'Its effort: low, medium, high, xhigh or max.'),
    max: text('TIME', 'Its time limit, such as "20 min".'),
    prep: text('JOB', 'The job whose lead writes it a brief first.'),
    days: Flags.integer({ helpValue: 'N', summary: 'Let it expire after this many days.' }),
    like: text('KIND', 'The kind of a job of your own: search, build or review.'),
    add: Flags.boolean({ summary: 'Add the tool at the end, not as the lead.' }),
    backup: text('WORKER', 'Put this worker second.'),
    remove: text('WORKER', "Drop this tool's lines."),
    promote: text('WORKER', "Move this worker's line to the top."),
    clear: Flags.boolean({ summary: 'Drop the job from the roster.' }),
    everywhere: Flags.boolean({ summary: "Change the machine's roster, not the project's.", exclusive: ['session'] }),
    session: Flags.boolean({ summary: 'Change it for this terminal, or this ATRIS_ROSTER_SESSION, only.' }),
  };

  async run(): Promise<object> {
    const { args, argv, flags } = await this.parse(EngineAssign);
    const { rosters } = await this.atris();
    const words = argv.slice(1).join(' ');
    // Unquoted, the rest of `--promote claude code` arrives as further words.
    const continued = words && (['remove', 'promote'] as const).find((name) => flags[name] !== undefined);
    if (continued && !this.argv.join(' ').includes(`${flags[continued]} ${words}`)) {
      throw new AtrisError('usage', `--${continued} takes no other tool; quote a job's name if it has several words.`);
    }
    const result = await rosters.assign({
      ...flags,
      ...(continued ? { [continued]: `${flags[continued]} ${words}` } : { tool: words || undefined }),
      job: args.job,
      layer: flags.session ? 'session' : flags.everywhere ? 'machine' : 'project',
    });
    const standing = (await rosters.report()).jobs.find(({ name }) => name === result.job) ?? null;
    this.log(inert(`${result.changed ? 'Changed' : 'Nothing to change in'} ${result.path}.`));
    const nearerLayers = ['session', 'project'].slice(0, ['session', 'project', 'machine'].indexOf(result.layer));
    if (standing && nearerLayers.includes(standing.layer)) this.log(`Here the ${standing.layer}'s roster comes first:`);
    if (standing) this.log(renderJob(standing, this.paint));
    return { ...result, standing };
  }
}
