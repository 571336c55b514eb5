import { inert, renderJob } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export class RosterConfirm extends BaseCommand {
  static override summary = 'Renew the workers that have an end date, in every roster that applies here.';
  static override flags = {
    days: Flags.integer({ helpValue: 'N', summary: 'How many days from today. A later date stays.', default: 30 }),
  };

  async run(): Promise<object> {
    const { flags } = await this.parse(RosterConfirm);
    const renewed = await (await this.atris()).rosters.confirm(flags.days);
    const lines = renewed.map(
      ({ path, line, job, engine, until }) => `${path}:${line}: ${engine} does ${job} until ${until}.`,
    );
    this.log(inert(lines.join('\n')) || 'No worker ends that soon, so nothing is changed.');
    return { renewed };
  }
}

export class RosterSession extends BaseCommand {
  static override summary = 'Show the jobs that `engine assign --session` has set for this shell.';

  async run(): Promise<object> {
    await this.parse(RosterSession);
    const jobs = (await (await this.atris()).rosters.report()).jobs.filter(({ layer }) => layer === 'session');
    this.log(jobs.map((job) => renderJob(job, this.paint)).join('\n\n') || 'This session has no roster of its own.');
    return { jobs };
  }
}

export class RosterSessionClear extends BaseCommand {
  static override summary = "Forget this shell's roster, so that the project's and the machine's apply again.";

  async run(): Promise<object> {
    await this.parse(RosterSessionClear);
    const cleared = await (await this.atris()).rosters.clearSession();
    this.log(cleared ? "This session's roster is cleared." : 'This session has no roster of its own.');
    return { cleared };
  }
}
