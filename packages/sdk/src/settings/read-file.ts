import { readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { AtrisError, messageOf } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
// Only the loaders. cosmiconfig's explorer runs any `.config/config.js` in the current folder and follows
// `$import` keys, so opening a cloned repository would run its code.
import { defaultLoadersSync } from 'cosmiconfig';
import type * as z from 'zod/mini';
import { type SettingsFile, settingsSchema } from './schema.ts';

const SIZE_LIMIT_BYTES = 1024 * 1024;
const NAMES = ['settings.json', 'settings.yaml', 'settings.yml'];

export interface LoadedSettings {
  /** Where they are, or would be. */
  path: string;
  exists: boolean;
  values: SettingsFile;
}

export function readSettings(folder: string): LoadedSettings {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const paths = isFolder ? NAMES.map((name) => join(folder, name)) : [];
  const [path, another] = paths.filter((candidate) => statSync(candidate, { throwIfNoEntry: false }));
  if (!path) return { path: join(folder, 'settings.json'), exists: false, values: {} };
  if (another) throw new AtrisError('settings', `Both ${path} and ${another} exist; keep one of them.`);
  const stats = statSync(path);
  if (!stats.isFile()) throw new AtrisError('settings', `${path} is not a regular file; remove it.`);
  if (stats.size > SIZE_LIMIT_BYTES)
    throw new AtrisError('settings', `${path} is over the limit of 1 MB for settings; shorten it.`);

  const checked = settingsSchema.safeParse(parse(path) ?? {});
  if (checked.success) return { path, exists: true, values: checked.data };
  throw new AtrisError('settings', `${path}: ${describe(checked.error.issues[0] as z.core.$ZodIssue)}`);
}

function parse(path: string): unknown {
  const isJson = extname(path) === '.json';
  let content = '';
  try {
    content = new TextDecoder().decode(readFileSync(path));
    return content.trim() ? defaultLoadersSync[isJson ? '.json' : '.yaml'](path, content) : {};
  } catch (error) {
    if (!content) throw new AtrisError('settings', `Cannot read ${path}: ${messageOf(error)}`);
    // The parsers' messages quote the file, which may hold secrets, so only the place is passed on.
    const line = /^> *(\d+) \||\((\d+):\d+\)|\(line (\d+) column/m.exec(messageOf(error))?.slice(1).find(Boolean);
    const rule = isJson ? 'JSON, which allows no comments and no trailing commas' : 'YAML';
    throw new AtrisError(
      'settings',
      `${path}${line ? `, line ${line},` : ''} is not valid ${rule}; correct it, and save it as UTF-8.`,
    );
  }
}

function describe(issue: z.core.$ZodIssue): string {
  const keyOf = (path: readonly PropertyKey[]): string =>
    path
      .map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`))
      .join('')
      .slice(1);
  if (issue.code !== 'unrecognized_keys')
    return `${issue.path.length > 0 ? `"${keyOf(issue.path)}"` : 'the file'} ${issue.message}.`;
  const [key = ''] = issue.keys;
  const known = keysAt(issue.path);
  return `"${keyOf([...issue.path, key])}" is not a setting.${didYouMean(key, known) || ` Use ${known.join(', ')}.`}`;
}

function keysAt([section]: readonly PropertyKey[]): string[] {
  const { shape } = settingsSchema;
  if (section === 'engines') return Object.keys(shape.engines.def.innerType.def.valueType.shape);
  if (section === 'permissions' || section === 'timeouts') return Object.keys(shape[section].def.innerType.shape);
  return Object.keys(shape).filter((key) => key !== '$schema');
}
