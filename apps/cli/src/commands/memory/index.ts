import type { Command } from '@oclif/core';
import MemoryEdit from './edit.ts';
import MemoryImport from './import.ts';
import MemoryList from './list.ts';
import MemoryPromote from './promote.ts';
import Remember from './remember.ts';
import MemoryRemove from './rm.ts';
import MemoryShow from './show.ts';

export const memoryCommands: Record<string, Command.Class> = {
  'memory:edit': MemoryEdit,
  'memory:import': MemoryImport,
  'memory:list': MemoryList,
  'memory:promote': MemoryPromote,
  'memory:rm': MemoryRemove,
  'memory:show': MemoryShow,
  remember: Remember,
};
