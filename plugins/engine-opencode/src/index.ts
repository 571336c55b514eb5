import { defineEngine } from '@atris/core';
import { AGENTS } from './config.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { listModels, models } from './models.ts';
import { createReader } from './reader.ts';

export default defineEngine({
  id: 'opencode',
  title: 'opencode',
  abilities: { enforcesReadOnly: true, shell: 'allowlist', reportsToolsLate: true, resumes: true },
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  models,
  listModels,
  login,
  cli: { binary: 'opencode', install: 'npm install -g opencode-ai', output: 'json-lines', invoke, createReader },
  acp: {
    command: ['opencode', 'acp'],
    // Both built-in modes write unasked, `plan` through its shell. These two exist only once the config of the
    // CLI lane is in the environment, so without it the session fails and does not run unrestricted.
    modes: { 'read-only': AGENTS['read-only'], edit: AGENTS.edit, unrestricted: 'build' },
  },
});
