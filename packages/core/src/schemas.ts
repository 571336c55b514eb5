// Kept out of the main entry, which exports only the types: loading zod would double an adapter's start-up.
import * as z from 'zod/mini';

// A figure that makes no sense is unknown. Refusing it would lose the result that came on the same line.
const count = z.catch(z.nullable(z.number().check(z.nonnegative())), null);

/** What an engine does not report is `null`, never 0. */
export const usageSchema = z.object({
  /** Every input token, cached ones included. */
  inputTokens: count,
  cachedInputTokens: count,
  outputTokens: count,
  costUsd: count,
});

export const effortSchema = z.enum(['low', 'medium', 'high', 'xhigh', 'max']);

export const runStatusSchema = z.enum([
  'ok',
  'failed',
  'denied',
  'unavailable',
  'auth',
  'quota',
  'stalled',
  'timeout',
  'cancelled',
]);

/** A shell command that a build may run. With `anyArguments`, more words may follow it. */
export const allowedCommandSchema = z.object({ command: z.string(), anyArguments: z.boolean() });

export const accessSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('read-only') }),
  /** Edits inside the work folder, these commands, and whatever the engine's own sandbox contains. */
  z.object({ mode: z.literal('edit'), commands: z.array(allowedCommandSchema) }),
  z.object({ mode: z.literal('unrestricted') }),
]);

export const requestSchema = z.object({
  prompt: z.string(),
  /** The absolute work folder. The engine starts there. */
  cwd: z.string(),
  access: accessSchema,
  /** Offer edits and a shell, and ask atris before each use. Only in process, and on an ACP lane with `asksFirst`. */
  askFirst: z.optional(z.boolean()),
  /** The guards, for an engine that has deny rules of its own. atris has already narrowed `access` to fit. */
  forbidden: z.optional(
    z.object({
      /** Only `*` is special, and it matches any text. */
      commands: z.array(z.string()),
      /** The absolute folder from which the globs start. Each also covers what is below a folder that it matches. */
      root: z.string(),
      reads: z.array(z.string()),
      writes: z.array(z.string()),
    }),
  ),
  model: z.optional(z.string()),
  effort: z.optional(effortSchema),
  /** Continue this session of the engine's. */
  resume: z.optional(z.string()),
  /** A private folder for temporary files, where atris looks for work that never reached `cwd`. TMPDIR names it too. */
  tempDir: z.optional(z.string()),
});

const refusalSchema = z.object({
  tool: z.string(),
  /** The refused shell command, where it was one. */
  command: z.optional(z.string()),
  /** The rule whose guard refused it. No permission would allow it. */
  rule: z.optional(z.string()),
});

export const engineEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('session'), id: z.string() }),
  /** The model that really answered. Never the echo of the one asked for. */
  z.object({ type: z.literal('model'), id: z.string() }),
  /** A piece of the answer. `newMessage` marks the first piece of a message that follows another. */
  z.object({ type: z.literal('text'), text: z.string(), newMessage: z.optional(z.boolean()) }),
  /** The model is responding, with nothing to show yet. It ends a streak of retries. */
  z.object({ type: z.literal('activity') }),
  /** `detail` is the command, path or pattern, for a person to read. */
  z.object({ type: z.literal('tool-start'), id: z.string(), name: z.string(), detail: z.optional(z.string()) }),
  z.object({ type: z.literal('tool-end'), id: z.string(), ok: z.boolean() }),
  z.extend(refusalSchema, { type: z.literal('denied') }),
  /** A model call failed and the engine is trying again. The runner decides when to give up. */
  z.object({ type: z.literal('retry'), cause: z.enum(['auth', 'quota', 'connection', 'server']), message: z.string() }),
  /** The totals of this run so far. A later event replaces an earlier one. */
  z.object({ type: z.literal('usage'), usage: usageSchema }),
  z.object({ type: z.literal('notice'), message: z.string() }),
  /** The engine ended its turn. That says nothing about the quality of its work. */
  z.object({ type: z.literal('finished') }),
  /** A final failure. A later one replaces it, so an adapter may refine it when the process ends. */
  z.object({
    type: z.literal('failed'),
    status: z.enum(['failed', 'denied', 'unavailable', 'auth', 'quota']),
    message: z.string(),
  }),
]);

/** `stored` means that the environment held no key, so the engine used its own login or settings. */
export const billingRouteSchema = z.enum(['login', 'api-key', 'stored', 'unknown']);

/** What a run says of its worker. `stalled` includes a lost connection, and `credit out` a lost login. */
export const outcomeSchema = z.enum(['landed', 'failed', 'stalled', 'credit out']);

export const receiptSchema = z.object({
  id: z.string(),
  kind: z.enum(['ask', 'build', 'prep', 'triage', 'judge', 'smoke']),
  /** `interrupted` means that the atris process which owned the run died. */
  status: z.union([runStatusSchema, z.enum(['running', 'interrupted'])]),
  engine: z.string(),
  model: z.object({ asked: z.nullable(z.string()), used: z.nullable(z.string()) }),
  effort: z.nullable(effortSchema),
  job: z.nullable(z.string()),
  /** Who chose the worker: a roster's layer, `default`, `router`, or `named`. */
  layer: z.nullable(z.string()),
  /** The model that the roster or the flag named. With the job and the engine, it says whose record this is. */
  workerModel: z.nullable(z.string()),
  outcome: z.nullable(outcomeSchema),
  handedOverTo: z.nullable(z.string()),
  /** Whose brief it got, or why it got none. */
  prep: z.nullable(z.string()),
  lane: z.enum(['cli', 'acp', 'in-process']),
  /** Why `auto` took the CLI, though the engine has an ACP agent. */
  laneFallback: z.nullable(z.string()),
  /** The process of the ACP agent. */
  agentPid: z.nullable(z.number()),
  /** Whether it was asked to continue a conversation. If it is `ok`, it did. */
  resumed: z.boolean(),
  /** atris's name for that conversation, which is usually the id of its first run. */
  conversation: z.nullable(z.string()),
  access: z.enum(['read-only', 'snapshot', 'edit', 'unrestricted']),
  billing: billingRouteSchema,
  sessionId: z.nullable(z.string()),
  /** The start of the prompt, on one line. */
  title: z.string(),
  cwd: z.string(),
  task: z.nullable(z.string()),
  /** Why the status is not `ok`, and the way out. */
  message: z.nullable(z.string()),
  /** Set when the time limit was too short: the command for one longer try. */
  retryCommand: z.nullable(z.string()),
  usage: usageSchema,
  toolCalls: z.number(),
  retries: z.number(),
  denied: z.array(refusalSchema),
  /** The `path:line` citations of the answer that do not exist. */
  missingCitations: z.array(z.string()),
  startedAt: z.string(),
  elapsedMs: z.nullable(z.number()),
  /** The run's folder, with this receipt and the log. */
  dir: z.string(),
});

export type Usage = z.infer<typeof usageSchema>;
export type Effort = z.infer<typeof effortSchema>;
export type RunStatus = z.infer<typeof runStatusSchema>;
export type AllowedCommand = z.infer<typeof allowedCommandSchema>;
export type Access = z.infer<typeof accessSchema>;
export type EngineRequest = z.infer<typeof requestSchema>;
export type Refusal = z.infer<typeof refusalSchema>;
export type EngineEvent = z.infer<typeof engineEventSchema>;
export type BillingRoute = z.infer<typeof billingRouteSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type RetryCause = Extract<EngineEvent, { type: 'retry' }>['cause'];
export type FailureStatus = Extract<EngineEvent, { type: 'failed' }>['status'];
export type Outcome = z.infer<typeof outcomeSchema>;
