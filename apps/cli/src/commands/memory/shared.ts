import type { MemoryClass } from '@atris/sdk';
import { Args, Errors, Flags } from '@oclif/core';

const CLASSES: readonly MemoryClass[] = ['OBSERVATION', 'RULE', 'FACT'];

export const idArg = { id: Args.string({ description: 'Such as m12.', required: true, ignoreStdin: true }) };

/** In any letter case. */
export const classFlag = Flags.custom<MemoryClass>({
  helpValue: 'CLASS',
  async parse(typed) {
    const found = CLASSES.find((name) => name === typed.toUpperCase());
    if (found) return found;
    throw new Errors.CLIError(`expected OBSERVATION, RULE or FACT, not "${typed}"`);
  },
});

export const memoryFlags = {
  class: classFlag({ summary: 'OBSERVATION, RULE or FACT.' }),
  kind: Flags.string({ helpValue: 'LABEL', summary: 'A label of your own, such as gotcha.' }),
  enforcement: Flags.integer({ helpValue: '1-100', summary: "A rule's strength. The strongest come first." }),
};
