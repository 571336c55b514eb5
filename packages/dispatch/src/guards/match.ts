import type { Guard, GuardedTool } from '@atris/core';
import { matchesCommand } from './command-pattern.ts';
import { matchesPath } from './path-pattern.ts';

/** Patterns that are easy to write and could match no file. */
const DEAD_PATHS = [
  [/^~\//, 'a guard reads paths from the root of the project; leave out "~/" to guard that name anywhere'],
  [/^!/, 'a guard has no exceptions; list only what is denied'],
  [/\\[\p{L}\d]/u, 'write / between folders'],
] as const;

/** For a pattern that would guard nothing, what to write instead. */
export function deadPathAdvice(pattern: string): string | undefined {
  return DEAD_PATHS.find(([sign]) => sign.test(pattern))?.[1];
}

/** The first guard that forbids an act. `subject` is a command line, or a path from the project's root. */
export function blockingGuard(
  guards: readonly Guard[],
  { tool, subject }: { tool: GuardedTool; subject: string },
): Guard | undefined {
  return guards.find((guard) =>
    'command' in guard
      ? tool === 'bash' && matchesCommand(guard.command, subject)
      : tool !== 'bash' && guard.tools.includes(tool) && matchesPath(guard.path, subject),
  );
}

const VERBS = { read: 'reading', edit: 'editing', write: 'writing' } as const;

/** Such as `"no-push" forbids running git push *`. */
export function describeGuard(guard: Guard): string {
  if ('command' in guard) return `"${guard.rule}" forbids running ${guard.command}`;
  const verbs = guard.tools.map((tool) => VERBS[tool]).join(', ');
  return `"${guard.rule}" forbids ${verbs.replace(/, (?=\w+$)/, ' or ')} ${guard.path}`;
}
