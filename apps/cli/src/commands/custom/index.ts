import type { Command } from '@oclif/core';
import RulesCheck from './rules-check.ts';
import { customCommands } from './topic.ts';

export const customFileCommands: Record<string, Command.Class> = {
  ...customCommands({ topic: 'agent', kind: 'agents', noun: 'custom agent' }),
  ...customCommands({ topic: 'command', kind: 'commands', noun: 'custom command' }),
  ...customCommands({ topic: 'rules', kind: 'rules', noun: 'rule' }),
  'rules:check': RulesCheck,
};
