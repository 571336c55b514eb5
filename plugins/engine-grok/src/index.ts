import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { listModels, models, resolveModel } from './models.ts';
import { createReader } from './reader.ts';

export default defineEngine({
  id: 'grok',
  title: 'Grok',
  abilities: { enforcesReadOnly: true, shell: 'allowlist', reportsCost: true, resumes: true },
  efforts: ['low', 'medium', 'high'],
  models,
  resolveModel,
  listModels,
  login,
  cli: { binary: 'grok', install: 'npm install -g @xai-official/grok', output: 'json-lines', invoke, createReader },
  acp,
});
