import type { TaskRequest } from '@atris/sdk';
import { Args, Flags, type Interfaces } from '@oclif/core';
import { verifyFlag } from '../../flags.ts';

// Without `multipleNonGreedy`, such a flag would swallow a title that follows it.
const repeatable = Flags.custom<string>({ multipleNonGreedy: true });

export const taskArg = { task: Args.string({ description: 'The task id.', required: true, ignoreStdin: true }) };

export const asFlag = {
  as: Flags.string({ helpValue: 'NAME', summary: 'Who is acting. Defaults to ATRIS_AGENT_ID, then USER.' }),
};

export const newTaskFlags = {
  ...verifyFlag,
  tag: repeatable({ multiple: true, helpValue: 'TAG', summary: 'A label to list it by.' }),
  after: repeatable({ multiple: true, helpValue: 'ID', summary: 'A task that must land first.' }),
  packet: Flags.string({
    helpValue: 'PATH',
    summary: 'A file or folder in the project that describes the feature, such as atris/features/export.',
  }),
  link: repeatable({ multiple: true, helpValue: 'PATH#ID', summary: 'A task in another workspace.' }),
  'plan-review': Flags.boolean({ summary: 'A person must approve a plan before work starts.' }),
  ...asFlag,
};

export function newTaskOf(title: string, flags: Interfaces.InferredFlags<typeof newTaskFlags>): TaskRequest {
  const { verify, tag, after, packet, link, as } = flags;
  return { title, verify, tags: tag, after, packet, links: link, planReview: flags['plan-review'], as };
}
