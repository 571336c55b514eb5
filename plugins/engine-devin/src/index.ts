import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { isSameModel, listModels, models } from './models.ts';
import { createReader } from './reader.ts';
import { INSTALL, readVersion } from './version.ts';

export default defineEngine({
  id: 'devin',
  title: 'Devin',
  abilities: { enforcesReadOnly: false, shell: 'none', resumes: true },
  models,
  isSameModel,
  listModels,
  login,
  note: "This adapter follows public documentation. It was not run against Devin's binary.",
  cli: { binary: 'devin', install: INSTALL, version: readVersion, output: 'text', invoke, createReader },
  acp,
});
