import type { AtrisEvent, Leg, MissionRun, MissionRunOptions } from '@atris/sdk';
import { renderLeg, renderMissionRun } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { buildFlags, choiceFlags, workerFlags } from '../../flags.ts';
import { pipelineFlags } from '../../turn-flags.ts';
import { WorkCommand } from '../../work-command.ts';

export const missionArg = {
  mission: Args.string({ description: "The mission's id.", required: true, ignoreStdin: true }),
};

/** The library checks the range. */
export const amount = Flags.custom<number>({ helpValue: 'N', parse: async (text) => Number(text) });

/** For every command that plans, does and reviews with nobody watching. */
export const legFlags = {
  ...workerFlags,
  engine: Flags.string({
    char: 'e',
    helpValue: 'NAME',
    summary: "The engine that plans and builds, in place of the members' own.",
  }),
  wait: choiceFlags.wait,
  yolo: buildFlags.yolo,
  'judge-model': pipelineFlags['judge-model'],
  'revise-rounds': pipelineFlags['revise-rounds'],
  budget: pipelineFlags.budget,
  'budget-mode': pipelineFlags['budget-mode'],
};

export const missionRunFlags = {
  'max-ticks': amount({ summary: 'The most tries at a mission. The default is 4.' }),
  'max-wall': amount({
    helpValue: 'SECONDS',
    summary: "The longest that a mission's run may take. The default is an hour.",
  }),
  'complete-on-pass': Flags.boolean({ summary: 'Complete the mission once its check passes.' }),
};

type MissionFlags = { 'max-ticks'?: number; 'max-wall'?: number; 'complete-on-pass'?: boolean };

export abstract class MissionCommand extends WorkCommand {
  protected watch(): { signal: AbortSignal; onEvent(event: AtrisEvent): void | Promise<void>; onLeg(leg: Leg): void } {
    return {
      signal: this.cancellation().signal,
      onEvent: this.progress().onEvent,
      onLeg: (leg) => this.log(renderLeg(leg)),
    };
  }

  protected async runMission(id: string, flags: MissionRunOptions & MissionFlags): Promise<MissionRun> {
    const run = await (await this.atris()).missions.run(id, {
      ...flags,
      ...this.watch(),
      maxTicks: flags['max-ticks'],
      maxWall: flags['max-wall'],
      completeOnPass: flags['complete-on-pass'],
    });
    this.log(renderMissionRun(run));
    const hasPassed = run.mission.status === 'ready' || run.mission.status === 'complete';
    process.exitCode = run.ending === 'cancelled' ? 130 : hasPassed ? 0 : 1;
    return run;
  }
}
