import { defineEngine } from '@atris/core';
import { acp } from './acp.ts';
import { invoke } from './invocation.ts';
import { login } from './login.ts';
import { EFFORTS, isSameModel, listModels, models } from './models.ts';
import { createReader } from './reader.ts';
import { INSTALL, readVersion } from './version.ts';

export default defineEngine({
  id: 'agy',
  title: 'Antigravity',
  abilities: { enforcesReadOnly: false, shell: 'none', resumes: true },
  efforts: EFFORTS,
  models,
  isSameModel,
  listModels,
  login,
  caution:
    "Google's terms forbid using Antigravity through third-party tools, so running agy from atris may get a consumer account suspended. An API key or an enterprise account is the safer route.",
  note: "This adapter follows public documentation. It was not run against Google's binary.",
  cli: { binary: 'agy', install: INSTALL, version: readVersion, output: 'json-lines', invoke, createReader },
  acp,
});
