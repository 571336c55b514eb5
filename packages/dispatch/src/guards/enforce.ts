import { resolve } from 'node:path';
import type { EngineRequest, Guard, GuardedTool } from '@atris/core';
import type { RunOptions } from '@atris/runner';
import type { Job } from '../job.ts';
import { commandGlobs } from './command-pattern.ts';
import { describeGuard } from './match.ts';
import { commandGuardsOf, narrowAccess } from './narrow.ts';
import { pathGlobs } from './path-pattern.ts';
import { guardAgainst, type Place } from './place.ts';

export interface Enforcement extends Pick<RunOptions, 'guardAgainst' | 'unwatched'> {
  request: Pick<EngineRequest, 'prompt' | 'forbidden'>;
  notices: string[];
}

/** Those that have a say in a run. One that only reads has nothing else to be kept from, unless it may run commands. */
export function guardsOn({ access, worker }: Pick<Job, 'access' | 'worker'>, guards: readonly Guard[]): Guard[] {
  if (access.mode !== 'read-only') return [...guards];
  const { enforcesReadOnly } = worker.engine.abilities;
  return guards.filter((guard) => ('command' in guard ? !enforcesReadOnly : guard.tools.includes('read')));
}

/** All that the runner and the adapter need to hold a run to its guards, whichever lane it ends up on. */
export function planEnforcement(job: Job, guards: readonly Guard[], place: Place): Enforcement {
  const { engine } = job.worker;
  const against = (tool: Exclude<GuardedTool, 'bash'>): Extract<Guard, { path: string }>[] =>
    guards.filter((guard) => 'path' in guard).filter(({ tools }) => tools.includes(tool));
  const forbidden = {
    root: resolve(
      place.cwd,
      ...place.prefix
        .split('/')
        .filter((name) => name && name !== '..')
        .fill('..'),
    ),
    commands: commandGuardsOf(guards).flatMap(({ command }) => commandGlobs(command)),
    reads: against('read').flatMap(({ path }) => pathGlobs(path)),
    writes: against('write').flatMap(({ path }) => pathGlobs(path)),
  };
  const isInProcess = Boolean(engine.inProcess && !engine.cli);
  const [unread] = isInProcess || engine.abilities.guardsReads ? [] : against('read');
  return {
    request: { prompt: isInProcess ? job.prompt : withGuards(job.prompt, guards), forbidden },
    notices: unread ? [`${describeGuard(unread)}, but ${engine.id} can read files without asking atris.`] : [],
    guardAgainst: (action) => guardAgainst(guards, place, action),
    unwatched: narrowAccess(engine, job.access, guards),
  };
}

/** A refusal over ACP or by a vendor's rule carries no reason, so the model is given the reasons beforehand. */
function withGuards(prompt: string, guards: readonly Guard[]): string {
  const lines = guards.map((guard) => `- ${describeGuard(guard)}`);
  return [prompt, '', 'These rules are enforced. Do not try what they forbid, in any form:', ...lines].join('\n');
}
