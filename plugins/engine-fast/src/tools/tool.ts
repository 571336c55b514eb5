import { resolve } from 'node:path';
import type { Action, EngineHost, FileEdit } from '@atris/core';
import * as z from 'zod';
import type { KeyGuard } from '../key.ts';

export interface ToolContext extends KeyGuard {
  cwd: string;
  host: EngineHost;
  /** Whether a file inside the work folder may still be closed to reading. */
  guardsReads: boolean;
}

export interface Tool {
  name: string;
  description: string;
  inputSchema: object;
  /** Rejects with what the model should be told. */
  call(input: unknown, context: ToolContext): Promise<string>;
}

/** The run may not do this, as opposed to having tried and failed. */
export class Refused extends Error {
  readonly rule: string | undefined;

  constructor(message: string, rule?: string) {
    super(message);
    this.rule = rule;
  }
}

export const pathSchema = z.string().describe('From the work folder');
// Small models often put numbers in quotes.
export const positionSchema = z.coerce.number().int().min(1).optional();

export function defineTool<Schema extends z.ZodObject>(tool: {
  name: string;
  description: string;
  input: Schema;
  call(input: z.output<Schema>, context: ToolContext): Promise<string>;
}): Tool {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(tool.input, { io: 'input' });
  return {
    name: tool.name,
    description: tool.description,
    inputSchema,
    async call(input, context) {
      // Models write null for an argument that they mean to leave out.
      const given = Object.entries(input as object).filter(([, value]) => value !== null);
      const parsed = tool.input.safeParse(Object.fromEntries(given));
      if (!parsed.success) throw new Error(`Wrong arguments.\n${z.prettifyError(parsed.error)}`);
      return tool.call(parsed.data, context);
    },
  };
}

/** The absolute path that was checked, which is the only spelling of it that may be opened. */
export async function authorizedPath(
  kind: 'read' | 'write',
  given: string,
  context: ToolContext,
  change?: Omit<FileEdit, 'path'>,
): Promise<string> {
  const path = resolve(context.cwd, given);
  const limits = `You may not ${kind} ${given}. Paths and links must stay in the work folder, and .git is never written.`;
  await requireLeave({ kind, path }, limits, context, change && { path, ...change });
  return path;
}

/** `limits` is what the model is told when it is the run's access that says no. */
export async function requireLeave(
  action: Action,
  limits: string,
  { host }: ToolContext,
  edit?: FileEdit,
): Promise<void> {
  const denial = await host.denialOf(action, edit);
  if (denial) throw new Refused(denial.by === 'access' ? limits : denial.reason, denial.rule);
}
