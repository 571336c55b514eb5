import { defineEngine } from '@atris/core';
import { claude, claudeCli, familyProfile } from '@atris/engine-claude';
import { invoke } from './invocation.ts';
import { pin } from './model.ts';
import { createReader } from './reader.ts';

// It has no ACP lane, on which none of its bounds could be set.
export default defineEngine({
  ...familyProfile('fable', pin),
  title: 'Fable',
  abilities: { enforcesReadOnly: true, shell: 'none', guardsReads: true, reportsCost: true, onlyReads: true },
  efforts: claude.efforts,
  isSameModel: claude.isSameModel,
  login: claude.login,
  askTimeoutSeconds: 1800,
  cli: { ...claudeCli, invoke, createReader },
});
