import { AtrisError } from '@atris/core';
import type { PipelineChoices } from '@atris/pipeline';
import type { PermissionMode } from '@atris/store';
import type { TimeOptions } from '../settings/settings.ts';

/** What holds for each turn of a conversation, until it is changed. */
export interface ConversationChoices extends PipelineChoices, TimeOptions {
  mode: PermissionMode;
  verify?: string;
  verbose?: boolean;
  confirmScope?: boolean;
}

/** A choice that can be shown and changed by name, as the REPL's `/mode` does. */
export interface Choice {
  description: string;
  hint: string;
  show(choices: ConversationChoices): string;
  read(text: string): Partial<ConversationChoices>;
}

const BUDGET_MODES = ['grace', 'prompt', 'enforce'] as const;

function oneOf<Word extends string>(text: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === text.toLowerCase());
  if (word) return word;
  throw new AtrisError('usage', `"${text}" is none of ${words.join(', ')}.`);
}

const unlessDefault = (text: string): string | undefined =>
  /^(?:auto|default|reset|off)$/i.test(text) ? undefined : text;

function role(key: 'model' | 'judgeModel' | 'triageModel', description: string, usual: string): Choice {
  return {
    description,
    hint: '[model|default]',
    show: (choices) => choices[key] ?? usual,
    read: (text) => ({ [key]: unlessDefault(text) }),
  };
}

function toggle(key: 'pipeline' | 'verbose' | 'confirmScope', description: string, usual: boolean): Choice {
  return {
    description,
    hint: '[on|off]',
    show: (choices) => ((choices[key] ?? usual) ? 'on' : 'off'),
    read: (text) => ({ [key]: oneOf(text, ['on', 'off']) === 'on' }),
  };
}

const workerModel = role('model', "The worker's model", 'by the settings, or routed');

export const CHOICES: Readonly<Record<string, Choice>> = {
  engine: {
    description: 'Who takes the next turns',
    hint: '[name|auto]',
    show: ({ engine }) => engine ?? 'by the roster',
    read: (text) => ({ engine: unlessDefault(text), job: undefined, model: undefined }),
  },
  model: workerModel,
  mode: {
    description: 'What the worker may do unasked',
    hint: '[ask|auto-edit|bypass|readonly]',
    show: ({ mode }) => mode,
    read: (text) => ({
      mode: oneOf(text.replace(/^accept-edits$/i, 'auto-edit'), ['ask', 'auto-edit', 'bypass', 'readonly']),
    }),
  },
  effort: {
    description: 'How hard the model should think',
    hint: '[low…max|default]',
    show: ({ effort }) => effort ?? "the engine's own",
    read: (text) => ({
      effort: unlessDefault(text) ? oneOf(text, ['low', 'medium', 'high', 'xhigh', 'max'] as const) : undefined,
    }),
  },
  budget: {
    description: 'The most to spend on each turn',
    hint: '[usd [mode]|mode <mode>|off]',
    show: ({ budget, budgetMode = 'prompt' }) => (budget ? `$${budget} a turn, ${budgetMode}` : 'off'),
    read(text) {
      const [first = '', second] = text.split(/\s+/);
      if (/^status$/i.test(first)) return {};
      if (/^off$/i.test(first)) return { budget: null, budgetMode: undefined };
      if (/^mode$/i.test(first)) return { budgetMode: oneOf(second ?? '', BUDGET_MODES) };
      return {
        budget: Number(first.replace(/^\$/, '') || Number.NaN),
        ...(second && { budgetMode: oneOf(second, BUDGET_MODES) }),
      };
    },
  },
  pipeline: toggle('pipeline', 'Grounding, routing, the judge and revision', true),
  scope: toggle('confirmScope', 'Show each turn for review before it runs', false),
  verbose: toggle('verbose', "Each stage's figures, and every tool call", false),
  'worker-model': workerModel,
  'judge-model': role('judgeModel', "The judge's model", "by the settings, or the roster's review job"),
  'triage-model': role('triageModel', 'The model that evaluates and plans', 'by the settings, or the heuristic'),
  coordinator: {
    description: 'local keeps every role on this machine',
    hint: '[remote|local]',
    show: ({ coordinator = 'remote' }) => coordinator,
    read: (text) =>
      oneOf(text, ['remote', 'local']) === 'local'
        ? { coordinator: 'local', engine: undefined, job: undefined }
        : { coordinator: 'remote' },
  },
};
