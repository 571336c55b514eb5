import type { DoOptions, PipelineChoices } from '@atris/sdk';
import { Flags, type Interfaces } from '@oclif/core';
import { choiceFlags, workerFlags } from './flags.ts';

const model = Flags.custom<string>({ helpValue: 'MODEL' });
// The settings check the range, so that a flag, a variable and a file get the same rule.
const number = Flags.custom<number>({ parse: async (text) => Number(text.replace(/^\$/, '') || Number.NaN) });

/** For every command that runs the pipeline. */
export const pipelineFlags = {
  model: model({
    char: 'm',
    aliases: ['worker-model'],
    summary: "The worker's model, or an engine and its model. Also --worker-model.",
  }),
  'judge-model': model({ summary: "The judge: an engine, a model, or both. The default is the roster's review job." }),
  'triage-model': model({ summary: 'The model that evaluates and plans. The default is a local heuristic.' }),
  'no-pipeline': Flags.boolean({ summary: 'Run the bare worker: no grounding, routing, judge or revision.' }),
  'revise-rounds': number({ helpValue: 'N', summary: 'How often work may go back to its worker. The default is 1.' }),
  agent: Flags.string({ helpValue: 'NAME', summary: 'A custom agent, whose role the worker takes.' }),
  budget: number({ helpValue: 'USD', summary: 'The most to spend, over all roles, rounds and tasks.' }),
  'budget-mode': Flags.option({
    options: ['grace', 'prompt', 'enforce'] as const,
    summary: 'At the limit: go on to 125% (grace), ask (prompt, the default) or stop (enforce).',
  })(),
  coordinator: Flags.option({
    options: ['remote', 'local'] as const,
    summary: 'With local, every role runs on the fast engine, at a loopback endpoint.',
  })(),
  verbose: Flags.boolean({ summary: 'Show each stage with its time, tokens and cost, and how each tool call ended.' }),
  'output-format': Flags.option({
    options: ['text', 'json', 'stream-json'] as const,
    summary: 'stream-json prints each event as a line, then the result.',
  })(),
};

export const turnFlags = {
  ...choiceFlags,
  ...workerFlags,
  ...pipelineFlags,
  verify: Flags.string({ helpValue: 'CMD', summary: 'The check that the change must pass.' }),
  mode: Flags.option({
    options: ['ask', 'auto-edit', 'accept-edits', 'bypass', 'readonly'] as const,
    summary: 'What the worker may do unasked. The default is auto-edit.',
    helpValue: 'ask|auto-edit|bypass|readonly',
  })(),
  readonly: Flags.boolean({ summary: 'The same as --mode readonly.', exclusive: ['mode', 'yolo'] }),
  yolo: Flags.boolean({ summary: 'The same as --mode bypass.', exclusive: ['mode'] }),
  continue: Flags.boolean({ char: 'c', summary: "Go on with this checkout's latest conversation." }),
  resume: Flags.string({
    helpValue: 'TURN',
    summary: 'Go on with the conversation of this turn.',
    exclusive: ['continue'],
  }),
};

export type PipelineFlags = Interfaces.InferredFlags<typeof pipelineFlags>;
export type TurnFlags = Interfaces.InferredFlags<typeof turnFlags>;

export function pipelineChoicesOf<Given extends Partial<PipelineFlags>>(flags: Given): Given & PipelineChoices {
  return {
    ...flags,
    pipeline: flags['no-pipeline'] ? false : undefined,
    judgeModel: flags['judge-model'],
    triageModel: flags['triage-model'],
    reviseRounds: flags['revise-rounds'],
    budgetMode: flags['budget-mode'],
  };
}

export function turnOptionsOf({
  mode,
  readonly,
  yolo,
  resume,
  continue: goesOn,
  ...flags
}: TurnFlags): Omit<DoOptions, 'confirmScope'> {
  const named = mode === 'accept-edits' ? 'auto-edit' : mode;
  return {
    ...pipelineChoicesOf(flags),
    mode: readonly ? 'readonly' : yolo ? 'bypass' : named,
    conversation: resume ?? (goesOn || undefined),
  };
}
