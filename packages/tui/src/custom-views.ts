import type { CustomDefinition, GuardCheck } from '@atris/sdk';
import { plural } from './figures.ts';
import { inert, oneLine, type Paint, table } from './text.ts';

const LONGEST_VALUE = 4096;

/** `topic` is the word after `atris`. */
export function renderCustomList(definitions: readonly CustomDefinition[], topic: string, paint: Paint): string {
  if (definitions.length === 0) return `None yet. Start one with \`atris ${topic} new <name>\`.`;
  const rows = definitions.map((definition) => [headOf(definition), definition.description]);
  return table([['name', 'description'], ...rows], paint);
}

export function renderCustomFile(definition: CustomDefinition, paint: Paint): string {
  const { name, description, path, body } = definition;
  const facts = [['about', description], ['file', path], ...detailsOf(definition)]
    .filter(([, value]) => value)
    .map(([label = '', value = '']) => `${paint('dim', label.padEnd(10))}${oneLine(value, LONGEST_VALUE)}`);
  return [paint('bold', oneLine(name)), ...facts, ...(body ? ['', inert(body)] : [])].join('\n');
}

export function renderGuardCheck({ tool, subject, reason }: GuardCheck, paint: Paint): string {
  if (reason) return `${paint('red', 'Blocked')}: ${oneLine(reason, LONGEST_VALUE)}`;
  return `${paint('green', 'Not blocked')}: no guard matches ${tool} ${oneLine(subject)}`;
}

function headOf(definition: CustomDefinition): string {
  if ('argumentHint' in definition) return `${definition.name} ${oneLine(definition.argumentHint, 40)}`;
  const guards = 'guards' in definition ? definition.guards.length : 0;
  return guards > 0 ? `${definition.name} (${plural(guards, 'guard')})` : definition.name;
}

function detailsOf(definition: CustomDefinition): (string | undefined)[][] {
  if ('guards' in definition)
    return definition.guards.map((guard) => [
      'denies',
      'command' in guard ? `bash: ${guard.command}` : `${guard.tools.join(', ')}: ${guard.path}`,
    ]);
  const own =
    'argumentHint' in definition ? ['arguments', definition.argumentHint] : ['tools', definition.tools?.join(', ')];
  return [own, ['model', definition.model]];
}
