import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { isSameModel, listModels, models, resolveModel } from './models.ts';
import { createReader } from './reader.ts';

// No efforts: they can be set only in the user's, the project's or a root-owned settings file.
export default defineEngine({
  id: 'gemini',
  title: 'Gemini CLI',
  abilities: { enforcesReadOnly: true, shell: 'allowlist', resumes: true },
  models,
  resolveModel,
  isSameModel,
  listModels,
  login,
  cli: { binary: 'gemini', install: 'npm install -g @google/gemini-cli', output: 'json-lines', invoke, createReader },
  acp,
});
