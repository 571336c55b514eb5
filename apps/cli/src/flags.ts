import type { Effort } from '@atris/core';
import { Flags } from '@oclif/core';

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const satisfies readonly Effort[];

const LAND_MODES = ['branch', 'merge', 'push', 'pr'] as const;

// The settings check the range, so that a flag, a variable and a file get the same rule.
const seconds = Flags.custom<number>({ helpValue: 'SECONDS', parse: async (text) => Number(text) });

export const choiceFlags = {
  job: Flags.string({
    char: 'j',
    helpValue: 'JOB',
    summary: 'The roster job to use, such as search, build or review.',
  }),
  wait: Flags.boolean({ summary: 'If every worker is cooling, wait for the first to return.' }),
  engine: Flags.string({ char: 'e', helpValue: 'NAME', summary: 'The engine to use. No other takes over.' }),
};

export const workerFlags = {
  model: Flags.string({
    char: 'm',
    helpValue: 'MODEL',
    summary: 'The model to use. The run fails if another answers.',
  }),
  effort: Flags.option({ options: EFFORTS, summary: 'How hard the model should think.' })(),
  timeout: seconds({ summary: 'The longest that the engine may take.' }),
  stall: seconds({ summary: 'The longest that the engine may be silent while no tool is at work.' }),
};

export const verifyFlag = {
  verify: Flags.string({ helpValue: 'CMD', summary: 'The check that the change must pass.' }),
};

export const landFlags = {
  ...verifyFlag,
  land: Flags.option({ options: LAND_MODES, summary: 'Where proven work goes. The default is merge.' })(),
  draft: Flags.boolean({ summary: 'With --land pr, open the pull request as a draft.' }),
};

export const buildFlags = {
  ...landFlags,
  yolo: Flags.boolean({ summary: 'Let the engine run any command, with no limits.' }),
};
