import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { isComposer, isSameModel, listModels, models, pin, resolveComposer } from './models.ts';
import { createReader } from './reader.ts';

export const cursor = defineEngine({
  id: 'cursor',
  title: 'Cursor',
  // It does not resume: an unknown id opens an empty chat, and nothing in the output tells.
  abilities: { enforcesReadOnly: false, shell: 'none', remembersModel: true },
  models,
  isSameModel,
  listModels,
  login,
  note: "This adapter follows public documentation. It was not run against Cursor's binary.",
  cli: {
    // Not `agent`, its other name, which Grok installs too.
    binary: 'cursor-agent',
    install: 'curl https://cursor.com/install -fsS | bash',
    output: 'json-lines',
    invoke,
    createReader,
  },
  acp,
});

export const composer = defineEngine({
  ...cursor,
  id: 'composer',
  title: 'Composer',
  models: [pin],
  profileModel: pin.id,
  resolveModel: resolveComposer,
  listModels: async (machine) => (await listModels(machine)).filter(isComposer),
});

export default [cursor, composer];
