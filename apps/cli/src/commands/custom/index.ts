import type { Command } from '@oclif/core';
import CommandRun from './command-run.ts';
import RulesCheck from './rules-check.ts';
import { customCommands } from './topic.ts';

export const customFileCommands: Record<string, Command.Class> = {
  ...customCommands({ topic: 'agent', kind: 'agents', noun: 'custom agent' }),
  ...customCommands({ topic: 'command', kind: 'commands', noun: 'custom command' }),
  ...customCommands({ topic: 'rules', kind: 'rules', noun: 'rule' }),
  'command:run': CommandRun,
  'rules:check': RulesCheck,
};
