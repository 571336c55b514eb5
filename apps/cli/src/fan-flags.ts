import { AtrisError } from '@atris/core';
import type { FanOptions, RunPlace } from '@atris/sdk';
import { Args, Flags, type Interfaces } from '@oclif/core';
import { workerFlags } from './flags.ts';

const LANES = ['auto', 'cli', 'acp'] as const;

const outFlag = {
  out: Flags.string({
    char: 'o',
    helpValue: 'DIR',
    summary: 'The folder of runs, in place of META_RUNS_DIR or .meta-runs.',
  }),
};

export const runArg = {
  run: Args.string({ description: "The run's id. The default is the latest.", ignoreStdin: true }),
};

export const runFlags = {
  'run-id': Flags.string({ helpValue: 'ID', summary: 'The same as the argument.' }),
  dir: Flags.string({ helpValue: 'DIR', summary: "The run's folder, in place of its id." }),
  ...outFlag,
};

export const slotArgs = {
  prompt: Args.string({ description: 'The prompt, or - to read it from stdin.', ignoreStdin: true }),
};

export const slotFlags = {
  providers: Flags.string({
    char: 'p',
    aliases: ['provider'],
    helpValue: 'NAMES',
    summary: 'The engines, separated by commas.',
  }),
  engine: Flags.string({
    char: 'e',
    helpValue: 'NAME',
    summary: 'A lane if it is auto, cli or acp, and otherwise an engine.',
  }),
  lane: Flags.option({
    options: LANES,
    summary:
      'acp continues the last conversation here on a warm agent; cli starts the program afresh. The default is auto.',
  })(),
  new: Flags.boolean({ summary: 'With --lane acp, start a new conversation.' }),
  resume: Flags.string({
    helpValue: 'ID',
    summary: "Continue this run's conversations. A collected note's path works too.",
  }),
  cwd: Flags.string({ char: 'C', helpValue: 'DIR', summary: 'The folder to work in.' }),
  ...outFlag,
  ...workerFlags,
  timeout: { ...workerFlags.timeout, char: 't' as const, summary: 'The longest that each may take; 0 means no limit.' },
  'run-id': Flags.string({ helpValue: 'ID', summary: "The name of the run's folder." }),
  'dry-run': Flags.boolean({ summary: 'Show the commands and write the folder, but run nothing.' }),
  worktree: Flags.boolean({ summary: 'Let each engine edit a worktree and a branch of its own.' }),
};

/** Flags that have the names of their options, such as a command's own, pass through. */
export function fanOptionsOf(flags: Omit<Interfaces.InferredFlags<typeof slotFlags>, 'json'>): FanOptions {
  const lane = LANES.find((name) => name === flags.engine?.toLowerCase());
  if (lane && flags.lane && lane !== flags.lane)
    throw new AtrisError('usage', '--engine and --lane name different lanes; give one.');
  const names = [flags.providers, lane ? undefined : flags.engine].flatMap((list) => list?.split(',') ?? []);
  return {
    ...flags,
    providers: names.map((name) => name.trim()).filter(Boolean),
    lane: lane ?? flags.lane,
    runId: flags['run-id'],
    dryRun: flags['dry-run'],
  };
}

export function runPlaceOf(
  { run }: { run?: string },
  { 'run-id': runId, dir, out }: Partial<Record<keyof typeof runFlags, string>>,
): RunPlace {
  if ([run, runId, dir].filter((name) => name !== undefined).length > 1)
    throw new AtrisError('usage', 'Name the run by its id or with --dir, and not both.');
  return dir === undefined ? { runId: run ?? runId, out } : { dir };
}
