import { resolve } from 'node:path';
import { AtrisError, type Environment, messageOf } from '@atris/core';
import { type DispatchContext, listEngines } from '@atris/dispatch';
import { expandHome, userHomeOf } from '../home.ts';
import { type SkillState, writeSkillFile } from './skill-file.ts';
import { SKILL_TEXT } from './skill-text.ts';

export interface SkillOptions {
  /** By default, every installed agent that reads skills. */
  engines?: readonly string[];
  dryRun?: boolean;
}

export interface InstalledSkill {
  engine: string;
  path: string;
  state: SkillState | 'failed';
  error: string | null;
  /** What the user may add to that agent's settings for headless use. atris never does. */
  headless: readonly string[];
}

export async function installSkill(context: DispatchContext, options: SkillOptions = {}): Promise<InstalledSkill[]> {
  const readers = (await listEngines(context)).flatMap(({ skills, ...rest }) => (skills ? { ...rest, ...skills } : []));
  const known = readers.map(({ id }) => id).join(', ');
  const named = options.engines?.map((name) => {
    const reader = readers.find(({ id }) => id === context.catalog.find(name)?.id);
    if (!reader) throw new AtrisError('usage', `atris knows no skill folder of "${name}"; use one of ${known}.`);
    return reader;
  });
  const chosen = named?.length ? [...new Set(named)] : readers.filter(({ installed }) => installed);
  if (chosen.length === 0)
    throw new AtrisError('no-engine', `No agent that reads skills is installed; install or name one of ${known}.`);

  return chosen.map(({ id: engine, folder, moved, headless = [] }) => {
    const path = resolve(folderOf(context.env, folder, moved), 'atris', 'SKILL.md');
    try {
      return { engine, path, state: writeSkillFile(path, SKILL_TEXT, options), error: null, headless };
    } catch (error) {
      return { engine, path, state: 'failed', error: messageOf(error), headless };
    }
  });
}

function folderOf(env: Environment, usual: string, moved = ''): string {
  const [variable = '', ...rest] = moved.slice(1).split('/');
  const base = env[variable];
  return expandHome(base ? [base, ...rest].join('/') : usual, userHomeOf(env));
}
