import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { AtrisError, type Guard, type GuardedTool } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import { blockingGuard, type DispatchContext, describeGuard } from '@atris/dispatch';

const TOOLS: readonly GuardedTool[] = ['bash', 'edit', 'write', 'read'];

export interface GuardCheck {
  tool: GuardedTool;
  /** The command line, or the path from the project's root. */
  subject: string;
  blocked: boolean;
  guard: Guard | null;
  /** What the guard forbids, in words. */
  reason: string | null;
}

export async function checkGuards(context: DispatchContext, typedTool: string, typed: string): Promise<GuardCheck> {
  const tool = TOOLS.find((known) => known === typedTool.toLowerCase());
  if (!tool) {
    const way = didYouMean(typedTool, TOOLS) || ` Use ${TOOLS.join(', ')}.`;
    throw new AtrisError('usage', `"${typedTool}" is not a tool that a rule can guard.${way}`);
  }
  if (!typed.trim()) throw new AtrisError('usage', `Give the ${tool === 'bash' ? 'command' : 'path'} to try.`);

  const { root, guards } = (await context.guards?.()) ?? { root: context.cwd, guards: [] };
  const path = resolve(context.cwd, typed);
  // A link is guarded under its own name and under its target's.
  const subjects = tool === 'bash' ? [typed] : [realPathOf(path), path].map((each) => relative(root, each) || '.');
  for (const subject of subjects) {
    const guard = blockingGuard(guards, { tool, subject });
    if (guard) return { tool, subject, blocked: true, guard, reason: describeGuard(guard) };
  }
  return { tool, subject: subjects[0] ?? typed, blocked: false, guard: null, reason: null };
}

/** Also of a path that does not exist yet. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}
