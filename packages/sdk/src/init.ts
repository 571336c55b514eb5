import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AtrisError } from '@atris/core';
import { type Project, renderTodo, TODO_PATH } from '@atris/fleet';
import { writeStarterTeam } from '@atris/team';
import type { LoadedSettings } from './settings/read-file.ts';

const STARTER_SETTINGS = { copy: [], permissions: { allow: [] } };

export interface InitResult {
  root: string;
  /** Relative to `root`. Empty when all was there already. */
  created: string[];
}

/** Makes the project's `atris/` folder. It never replaces a file. */
export function initProject(project: Project, settings: LoadedSettings): InitResult {
  const { root } = project;
  const folder = join(root, 'atris');
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new AtrisError(
      'usage',
      `${folder} exists and is not a folder; move it away, or work without \`atris init\`.`,
    );
  }
  const created = [settings.path, join(root, TODO_PATH)].filter((path) => !existsSync(path));
  mkdirSync(folder, { recursive: true });
  if (created.includes(settings.path))
    writeFileSync(settings.path, `${JSON.stringify(STARTER_SETTINGS, null, 2)}\n`, { flag: 'wx' });
  renderTodo(project, { create: true });
  return { root, created: [...created, ...writeStarterTeam(root)].map((path) => relative(root, path)) };
}
