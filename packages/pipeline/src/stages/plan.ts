import type { PlannedTask } from '@atris/core';
import * as z from 'zod/mini';
import { isSingleGoal } from '../heuristics/index.ts';
import { excerpt, joinParts, section } from '../prompt-parts.ts';
import { askTriage, requestFor, tierSchema } from '../triage.ts';
import type { Turn } from '../turn.ts';
import type { Briefing } from './enhance.ts';

const MOST_TASKS = 20;

const name = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
export const planSchema = z.object({
  tasks: z
    .array(
      z.object({
        id: name,
        title: z.string().check(z.regex(/\S/)),
        description: z.catch(z.string(), ''),
        dependsOn: z.pipe(
          z.nullish(z.union([z.array(name), name])),
          z.transform((given) => (typeof given === 'string' ? given.split(/\s*,\s*/) : (given ?? []))),
        ),
        files: z.catch(z.array(z.string()), []),
        tier: z.catch(tierSchema, 'balanced'),
      }),
    )
    .check(z.minLength(1), z.maxLength(MOST_TASKS)),
});

/** The tasks that the triage model splits the work into, or `undefined` when it stays one task. */
export async function plan(turn: Turn, briefing: Briefing): Promise<PlannedTask[] | undefined> {
  const { triage: role, isBare } = turn.pipeline.settings;
  if (!role || isBare) return undefined;
  if (turn.record.kind === 'simple' || isSingleGoal(turn.prompt)) {
    await turn.skip('plan', 'One short goal needs no plan.');
    return undefined;
  }
  return turn.stage('plan', async (step) => {
    const reply = await askTriage(turn, step, { role, prompt: promptFor(turn, briefing), schema: planSchema });
    const tasks = typeof reply === 'string' ? reply : inOrder(reply.tasks);
    if (typeof tasks === 'string') await turn.notice(`There is no plan, so this is one task: ${tasks}.`);
    const isSplit = typeof tasks !== 'string' && tasks.length > 1;
    step.stage.detail = isSplit ? `${tasks.length} tasks: ${tasks.map(({ title }) => title).join('; ')}` : 'one task';
    if (isSplit) turn.record.plan = tasks.map((task) => turn.context.secrets.maskFields(task));
    return isSplit ? tasks : undefined;
  });
}

/** Numbered from 1, each after those that it depends on, or why that cannot be. Unknown dependencies are dropped. */
export function inOrder(tasks: readonly PlannedTask[]): PlannedTask[] | string {
  const known = new Set(tasks.map(({ id }) => id));
  if (known.size < tasks.length) return 'two tasks had the same id';
  const numbers = new Map<string, string>();
  const ordered: PlannedTask[] = [];
  const needsOf = ({ id, dependsOn }: PlannedTask): string[] =>
    [...new Set(dependsOn)].filter((each) => known.has(each) && each !== id);
  while (ordered.length < tasks.length) {
    const next = tasks.find((task) => !numbers.has(task.id) && needsOf(task).every((id) => numbers.has(id)));
    if (!next) return 'its tasks depended on each other in a circle';
    const id = String(ordered.length + 1);
    numbers.set(next.id, id);
    ordered.push({
      ...next,
      id,
      title: excerpt(next.title, 120),
      dependsOn: needsOf(next).map((each) => String(numbers.get(each))),
    });
  }
  return ordered;
}

function promptFor(turn: Turn, briefing: Briefing): string {
  return joinParts([
    'Plan the request below for a team of coding agents. Do not carry it out. Each task goes to its own agent in its own copy of the project, so split only work that is truly separate: tasks that edit the same file must depend on one another. Every task must change files. One task is a fine plan.',
    requestFor(turn),
    briefing.pointers(turn.context.root),
    section(
      'Reply',
      `End your reply with one JSON object whose field "tasks" lists 1 to ${MOST_TASKS} tasks. Each has:
- "id" and "title"
- "description": all that its agent needs to know
- "dependsOn": the ids of the tasks whose results it needs
- "files": the paths that it will change
- "tier": "fast", "balanced" or "precise", the cheapest class of model that will get it right`,
    ),
  ]);
}
