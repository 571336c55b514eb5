// The fields that `--json` promises. Results hold the others too, so every object is loose.
import * as z from 'zod';

// Clients commonly give up on a call after a minute.
const USUAL_WAIT_SECONDS = 45;

export const waitSeconds = z
  .number()
  .min(0)
  .max(3600)
  .default(USUAL_WAIT_SECONDS)
  .describe('After this long, return the status "running" and an id to follow with `runs`. The work goes on.');

export const workerChoice = {
  engine: z.string().optional().describe('The engine to use. No other takes over.'),
  job: z.string().optional().describe("The roster's job whose workers get it, in place of an engine."),
  model: z.string().optional(),
};

export const receipt = z.looseObject({
  id: z.string(),
  status: z.string().describe('"ok", "running", or what went wrong.'),
  engine: z.string(),
  model: z.object({ asked: z.string().nullable(), used: z.string().nullable() }),
  message: z.string().nullable().describe('Why the status is not "ok".'),
  elapsedMs: z.number().nullable(),
  dir: z.string(),
});

export const answer = receipt.extend({
  text: z.string().describe("The engine's own words, which prove nothing."),
  attempts: z.array(z.looseObject({ engine: z.string(), status: z.string() })),
});

export const fanResult = z.looseObject({
  id: z.string(),
  status: z.string(),
  dir: z.string(),
  slots: z.array(answer.extend({ slot: z.string() })),
  planned: z.array(z.looseObject({ slot: z.string(), command: z.string() })).optional(),
});

export const buildResult = z.looseObject({
  tasks: z.array(
    z.looseObject({
      id: z.string(),
      outcome: z.string().describe('"merged", "held" (kept on its branch) or "failed".'),
      delivered: z.boolean().describe('Whether it passed its checks and got as far as was asked.'),
      branch: z.string().nullable(),
      commit: z.string().nullable(),
      checks: z.array(z.looseObject({})),
    }),
  ),
});

export const task = z.looseObject({ id: z.string(), title: z.string(), status: z.string() });

/** All that a call returns when its work goes on. */
export const stillRunning = {
  id: z.string().optional(),
  status: z.string().optional().describe('If it is "running", call `runs` with the id.'),
  activity: z.string().optional(),
};
