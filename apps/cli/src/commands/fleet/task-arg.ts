import { Args } from '@oclif/core';

export const taskArg = Args.string({
  description: 'A task that `atris fleet` lists, such as APP-3 or P1-2.',
  required: true,
  ignoreStdin: true,
});
