import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { listModels, models } from './models.ts';
import { createReader } from './reader.ts';

export default defineEngine({
  id: 'opencode',
  title: 'opencode',
  abilities: { enforcesReadOnly: true, shell: 'allowlist', reportsToolsLate: true, reportsCost: true, resumes: true },
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  models,
  listModels,
  login,
  cli: { binary: 'opencode', install: 'npm install -g opencode-ai', output: 'json-lines', invoke, createReader },
  acp,
});
