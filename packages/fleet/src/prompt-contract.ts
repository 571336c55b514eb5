import type { Access, Engine } from '@atris/core';
import { describeShell, type Findings, revisionRequest } from '@atris/pipeline';
import type { Task } from '@atris/store';
import { listPaths } from '@atris/workspace';
import type { TaskSpec } from './task-spec.ts';

export interface Assignment {
  task: Task;
  spec: TaskSpec;
  dir: string;
  branch: string;
  base: string;
  check: string | undefined;
  engine: Engine;
  access: Access;
  quickCheck?: string;
  earlier: readonly EarlierWork[];
  /** Sections from the pipeline: the rules, and what grounding found. */
  background: readonly string[];
}

/** Changes that are already in the worktree, and why. */
export type EarlierWork =
  | { kind: 'handover'; paths: readonly string[]; engine: string; status: string }
  | { kind: 'interrupted' | 'revision' | 'conflict'; paths: readonly string[] }
  | { kind: 'findings'; findings: Findings; putBack?: readonly string[] };

/** Where to work, one bounded task, how it will be judged, the git rules and the report. */
export function buildPrompt(assignment: Assignment): string {
  const { task, spec, dir, branch, base, check } = assignment;
  const criteria = [
    spec.done ?? 'The task above is complete, and nothing unrelated has changed.',
    ...(check ? ['The check below passes. Make the code right: do not weaken or remove tests to get there.'] : []),
  ];
  return `Work in ${dir} and nowhere else; cd there first. It is a git worktree of your own, on branch ${branch} at ${base}.

## Task ${task.id}

${spec.work}
${[...backgroundOf(task), ...assignment.background.filter(Boolean), ...assignment.earlier.map(describeEarlier)].map((section) => `\n${section}\n`).join('')}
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

function checkSection({ check, quickCheck, engine, access }: Assignment): string {
  const paragraphs = check
    ? [
        check.replace(/^/gm, '    '),
        'atris runs this itself on a clean checkout of your change. Only that result counts.',
      ]
    : ['This project has no check command, so a person will review the change.'];
  if (quickCheck) paragraphs.push('As you go, this one is quicker:', quickCheck.replace(/^/gm, '    '));
  return [...paragraphs, describeShell(engine, access)].filter(Boolean).join('\n\n');
}

export function backgroundOf({ packet, links, plan, revisions }: Task): string[] {
  const linked = links.map(({ workspace, id }) => `${id} in ${workspace}`).join(', ');
  return [
    packet && `Its feature packet is ${packet}. Follow that, and write no second plan.`,
    linked !== '' && `It belongs with ${linked}.`,
    plan?.text && `## The approved plan\n\n${plan.text}`,
    revisions.length > 0 && `## Changes that a person asked for\n\n${revisions.map((note) => `- ${note}`).join('\n')}`,
  ].filter((section) => typeof section === 'string');
}

export function describeEarlier(work: EarlierWork): string {
  if (work.kind === 'findings') return revisionRequest(work.findings);
  const paths = listPaths(work.paths, 50);
  if (work.kind === 'conflict')
    return `## A conflict to resolve\n\nYou did this task, and other work has landed since. Your change is in the worktree on top of that, and conflicts with it in: ${paths}. Resolve the conflict so that both keep their purpose, and leave no conflict markers.`;
  const stories = {
    interrupted: 'An earlier run of this task was interrupted.',
    revision: 'An earlier go at this task was sent back.',
  };
  const story =
    work.kind === 'handover'
      ? `${work.engine} began this task and could not go on (${work.status}).`
      : stories[work.kind];
  return `## Work so far\n\n${story} Its partial, unchecked changes are in the worktree: ${paths}. Read them first, then finish, correct or undo them.`;
}
