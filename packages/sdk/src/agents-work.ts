import { AtrisError, type Environment } from '@atris/core';
import { isUnderEngine } from '@atris/dispatch';
import { parseTaskSpec } from '@atris/fleet';

/** Refuses work by which a caller with no shell of its own would get more than the settings give it. */
export function checkAgentsWork(env: Environment, text = ''): void {
  // That engine may be read-only, or held to a worktree.
  if (isUnderEngine(env))
    throw new AtrisError(
      'usage',
      'An engine that atris is running may not start or add work this way; do it directly.',
    );
  if (parseTaskSpec(text).check !== null)
    throw new AtrisError(
      'usage',
      'What follows "Check:" would be run as a command, which is for the user to choose; leave it out, and the project\'s own check is used.',
    );
}
