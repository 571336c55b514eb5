import { realpathSync } from 'node:fs';
import type { HostTool } from '@atris/core';
import type { DispatchContext } from '@atris/dispatch';
import type { Grounding, GroundOptions } from '@atris/grounding';
import { findProjectRoot } from './project-root.ts';

export async function groundProject(
  { store, env, secrets }: DispatchContext,
  root: string,
  query: string,
  options?: GroundOptions,
): Promise<Grounding> {
  // Loaded on demand, so that other commands do not wait for it.
  const { ground } = await import('@atris/grounding');
  return ground({ root, home: store.home, env, secrets }, query, options);
}

/** The search, for an engine that works in `cwd`: the project, or a worktree or snapshot of it. */
export function groundTool(
  { store, env, secrets }: DispatchContext,
  project: string,
  { cwd, signal }: { cwd: string; signal: AbortSignal },
): HostTool {
  return {
    name: 'ground',
    description: 'Lists the files and definitions that a task, an error or a name is most likely about, best first.',
    inputSchema: {
      type: 'object',
      properties: { query: { type: 'string', description: 'Plain words, identifiers or a traceback.' } },
      required: ['query'],
    },
    async call(input) {
      const { query } = input as { query?: unknown };
      const { describeFolder } = await import('@atris/grounding');
      const folder = realpathSync(cwd);
      const context = { root: findProjectRoot(folder), copyOf: project, home: store.home, env, secrets };
      return describeFolder(context, folder, typeof query === 'string' ? query : '', signal);
    },
  };
}
