import { AtrisError } from '@atris/core';
import { isUnderEngine } from '@atris/dispatch';
import type { Project } from '../context.ts';
import { storedName } from './text.ts';

export interface Acting {
  /** Who is acting. Defaults to `ATRIS_AGENT_ID`, then to the user. */
  as?: string;
}

export function actorOf(project: Project, as?: string): { name: string; isPerson: boolean } {
  const { ATRIS_AGENT_ID, USER, LOGNAME } = project.env;
  const name = as ?? (ATRIS_AGENT_ID || USER || LOGNAME || 'user');
  return { name: storedName(project, name, "actor's name"), isPerson: !signOfAgent(project, as) };
}

export function requirePerson(project: Project, as: string | undefined, deed: string): void {
  const sign = signOfAgent(project, as);
  if (sign)
    throw new AtrisError('usage', `Only a person may ${deed}, and ${sign}; ask one to do it in their own terminal.`);
}

/** The environment comes first, so that no `--as` makes a person of an agent. */
function signOfAgent({ env, catalog }: Project, as: string | undefined): string | undefined {
  if (isUnderEngine(env)) return 'this process runs under an engine';
  const marker = ['ATRIS_AGENT_ID', ...catalog.markers()].find((name) => env[name]);
  if (marker) return `${marker} marks this process as an agent's`;
  const engine = as && catalog.find(as);
  return engine ? `${engine.id} is an engine` : undefined;
}
