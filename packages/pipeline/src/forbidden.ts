import type { Guard } from '@atris/core';
import { blockingGuard } from '@atris/dispatch';
import { type ChangedFile, listPaths } from '@atris/workspace';
import type { TurnContext } from './context.ts';
import type { Findings } from './stages/revise.ts';

export interface Trespass {
  paths: string[];
  /** One sentence that names the files and the rules. */
  reason: string;
  findings: Findings;
}

export async function pathGuardsOf(context: TurnContext): Promise<Extract<Guard, { path: string }>[]> {
  const { guards = [] } = (await context.guards?.()) ?? {};
  return guards.flatMap((guard) => ('path' in guard && guard.tools.some((tool) => tool !== 'read') ? guard : []));
}

/** The changed files that a guard forbids. A new file meets the guards on writing, and any other those on editing too. */
export function findTrespass(
  guards: readonly Guard[],
  files: readonly (Pick<ChangedFile, 'path'> & Partial<ChangedFile>)[],
): Trespass | undefined {
  const hits = files.flatMap(({ path: subject, before }) => {
    const guard =
      blockingGuard(guards, { tool: 'write', subject }) ??
      (before !== null && blockingGuard(guards, { tool: 'edit', subject }));
    return guard ? { path: subject, rule: guard.rule } : [];
  });
  if (hits.length === 0) return undefined;
  const paths = hits.map(({ path }) => path);
  const what = `${listPaths(paths)}, which is forbidden by ${listPaths([...new Set(hits.map(({ rule }) => rule))])}`;
  return {
    paths,
    reason: `The change touches ${what}.`,
    findings: {
      text: `You changed ${what}. That is put back as it was; do the work without it, or say why it cannot be done.`,
      lesson: `it changed ${what}`,
    },
  };
}
