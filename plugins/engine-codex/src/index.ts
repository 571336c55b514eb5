import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { listModels, models } from './models.ts';
import { createReader } from './reader.ts';

export default defineEngine({
  id: 'codex',
  title: 'Codex',
  abilities: { enforcesReadOnly: true, shell: 'sandbox', dropsShell: true, resumes: true },
  efforts: ['low', 'medium', 'high', 'xhigh'],
  models,
  listModels,
  login,
  cli: { binary: 'codex', install: 'npm install -g @openai/codex', output: 'json-lines', invoke, createReader },
  acp,
});
