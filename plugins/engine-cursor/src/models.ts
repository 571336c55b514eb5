import { stripVTControlCharacters } from 'node:util';
import { AtrisError, type Machine, type Model } from '@atris/core';

export const pin: Model = { id: 'composer-2.5', verified: '2026-09-23' };

// None has a tier: a model that atris picked by itself would be saved as the user's default.
export const models: readonly Model[] = [pin, { id: 'grok-4.7-xhigh' }, { id: 'claude-opus-5-thinking-high' }];

/** Words that ids and labels spell differently or leave out: the maker, effort, speed and context size. */
const INCIDENTAL = /^(?:cursor|claude|gpt|thinking|no|none|minimal|low|medium|extra|x?high|max|fast|\d+[km])$/;

export function isComposer(id: string): boolean {
  return /^composer-\d/.test(id);
}

export function resolveComposer(name: string): string {
  const id = name.toLowerCase().replace(/ +/g, '-');
  if (id === 'composer') return pin.id;
  if (isComposer(id)) return id;
  throw new AtrisError('usage', `composer runs only composer models. For "${name}", use the cursor engine.`);
}

/** Cursor reports a label, such as "Composer 2.5" for `composer-2.5`, so the name and version are compared. */
export function isSameModel(asked: string, label: string): boolean {
  return asked === 'auto' || identityOf(asked) === identityOf(label);
}

function identityOf(text: string): string {
  const words = (text.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((word) => !INCIDENTAL.test(word));
  const isNumber = (word: string): boolean => /^\d+$/.test(word);
  // The version may stand before or after the name.
  return [...words.filter((word) => !isNumber(word)).sort(), ...words.filter(isNumber)].join(' ');
}

export async function listModels(machine: Machine): Promise<string[]> {
  const { exitCode, stdout, stderr } = await machine.run(['--list-models']);
  if (exitCode !== 0) throw new Error(`Cursor listed no models. ${stderr}`.trim());
  return stripVTControlCharacters(stdout).match(/^\S+(?= +- )/gm) ?? [];
}
