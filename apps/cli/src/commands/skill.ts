import type { InstalledSkill } from '@atris/sdk';
import { inert } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';

export default class SkillInstall extends BaseCommand {
  static override summary = 'Teach the installed agents to hand work over through atris.';
  static override description = "It changes no agent's settings, and leaves a skill that you wrote or edited alone.";
  static override flags = {
    engine: Flags.string({ char: 'e', helpValue: 'NAME', summary: 'Only for this agent.', multiple: true }),
    'dry-run': Flags.boolean({ summary: 'Show where it would go, and write nothing.' }),
  };

  async run(): Promise<{ skills: InstalledSkill[] }> {
    const { flags } = await this.parse(SkillInstall);
    const dryRun = flags['dry-run'];
    const skills = await (await this.atris()).installSkill({ engines: flags.engine, dryRun });
    this.log(inert(skills.map((skill) => render(skill, dryRun)).join('\n')));
    if (skills.some(({ error }) => error)) process.exitCode = 1;
    return { skills };
  }
}

function render({ engine, path, state, error, headless }: InstalledSkill, dryRun: boolean): string {
  const outcome = {
    written: `${dryRun ? 'would write' : 'wrote'} ${path}`,
    current: `${path} is up to date`,
    kept: `left your own ${path} alone; move it away to get this one`,
    failed: `could not write ${path}: ${error}`,
  }[state];
  return [`${engine}: ${outcome}`, ...headless.map((line) => `  ${line}`)].join('\n');
}
