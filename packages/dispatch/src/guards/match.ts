import type { Guard, GuardedTool } from '@atris/core';
import { matchesCommand } from './command-pattern.ts';
import { matchesPath } from './path-pattern.ts';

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
