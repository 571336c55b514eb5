import { type CliLane, defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { listModels } from './menu.ts';
import { isSameModel, models, resolveModel } from './models.ts';
import { createReader } from './reader.ts';

export const cli: CliLane = {
  binary: 'claude',
  install: 'npm install -g @anthropic-ai/claude-code',
  output: 'json-lines',
  invoke,
  createReader: (request) => createReader(request),
};

export const claude = defineEngine({
  id: 'claude',
  title: 'Claude Code',
  abilities: { enforcesReadOnly: true, shell: 'allowlist', guardsReads: true, reportsCost: true, resumes: true },
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  models,
  resolveModel,
  isSameModel,
  listModels,
  login,
  cli,
  acp,
});
