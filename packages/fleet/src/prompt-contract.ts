import { type Access, describeAllowedCommand, type Engine } from '@atris/core';
import { listPaths } from '@atris/workspace';
import type { TaskSpec } from './task-spec.ts';

export interface Assignment {
  taskId: string;
  spec: TaskSpec;
  dir: string;
  branch: string;
  base: string;
  check: string | undefined;
  engine: Engine;
  access: Access;
  /** The worker that went down, and the paths that it had changed. */
  handover?: { engine: string; status: string; changed: readonly string[] };
}

/** Where to work, one bounded task, how it will be judged, the git rules and the report. */
export function buildPrompt(assignment: Assignment): string {
  const { taskId, spec, dir, branch, base, check } = assignment;
  const criteria = [
    spec.done ?? 'The task above is complete, and nothing unrelated has changed.',
    ...(check ? ['The check below passes. Make the code right: do not weaken or remove tests to get there.'] : []),
  ];
  return `Work in ${dir} and nowhere else; cd there first. It is a git worktree of your own, on branch ${branch} at ${base}.

## Task ${taskId}

${spec.work}
${handoverSection(assignment)}
## Exit criteria

${criteria.map((criterion) => `- ${criterion}`).join('\n')}

## Check

${checkSection(assignment)}

## Git rules

- Look at \`git status\` first, if you can run commands.
- Touch only the files that the task needs, and never revert changes that are not yours.
- No destructive git (reset --hard, clean, force, rebase), no stash, no other branch and no push.
- Leave your changes in the working tree. atris commits them; files that git ignores are left out.

## Final report

End with a short report: the files you changed, the check command with its result (or that you did not run it), and the branch. Nobody can answer a question during this run. If the task cannot be done, change nothing and say why.
`;
}

function checkSection({ check, engine, access }: Assignment): string {
  const paragraphs = check
    ? [
        check.replace(/^/gm, '    '),
        'atris runs this itself on a clean checkout of your change. Only that result counts.',
      ]
    : ['This project has no check command, so a person will review the change.'];
  if (access.mode === 'edit' && engine.abilities.shell === 'none') paragraphs.push('You cannot run commands here.');
  if (access.mode === 'edit' && engine.abilities.shell === 'allowlist') {
    const commands = access.commands.map((command) => `    ${describeAllowedCommand(command)}`);
    paragraphs.push('You may run only these commands, as they are written:', commands.join('\n'));
  }
  return paragraphs.join('\n\n');
}

function handoverSection({ handover }: Assignment): string {
  if (!handover?.changed.length) return '';
  const { engine, status, changed } = handover;
  return `
## Work so far

${engine} began this task and could not go on (${status}). Its partial, unchecked changes are in the worktree: ${listPaths(changed, 50)}. Read them first, then finish, correct or undo them.
`;
}
