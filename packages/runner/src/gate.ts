import { relative, resolve } from 'node:path';
import type { Action, ApprovalRequest, Approver, Denial, EngineRequest } from '@atris/core';
import { isAuthorized } from './authorize.ts';
import type { Supervision } from './supervision.ts';
import type { RunOptions } from './types.ts';

export interface ToolCall {
  /** The engine's words for a call that is no plain command or write. */
  title?: string;
  /** `undefined` where that cannot be told. */
  actions: readonly Action[] | undefined;
  /** Called only if a person is asked. */
  edits?(): ApprovalRequest['edits'];
}

const OUT_OF_BOUNDS: Denial = { by: 'access', reason: "The run's access does not allow it." };
const DECLINED: Denial = { by: 'person', reason: 'The user said no. Do not try it another way.' };

/** Runs that share an approver share a person, who gets one question at a time. */
const lastQuestions = new WeakMap<Approver, Promise<unknown>>();

/** Decides each tool call that atris sees: first the guards, then the run's access, then the person. */
export class Gate {
  readonly #options: RunOptions;
  readonly #supervision: Supervision;
  /** An agent may get leave for an edit and then have atris write the file, which is one edit and not two. */
  readonly #approvedWrites = new Set<string>();

  constructor(options: RunOptions, supervision: Supervision) {
    this.#options = options;
    this.#supervision = supervision;
  }

  async denialOf(call: ToolCall): Promise<Denial | undefined> {
    const { request, approver } = this.#options;
    const { actions } = call;
    const guarded = this.guardAgainst(actions ?? []);
    if (guarded) return guarded;

    const beyond = (actions ?? []).filter((action) => !isAuthorized(request, action));
    const isAllowed = actions ? beyond.length === 0 : request.access.mode === 'unrestricted';
    if (!approver || request.access.mode === 'read-only') return isAllowed ? undefined : OUT_OF_BOUNDS;
    if (beyond.some(({ kind }) => kind !== 'command')) return OUT_OF_BOUNDS;
    const mayWrite = actions?.some(({ kind }) => kind === 'write') ?? true;
    if (isAllowed && !(approver.asks === 'all' && mayWrite)) return undefined;
    if (!(await this.#ask(approver, call))) return DECLINED;
    // A link may have been changed while the person thought it over.
    return this.guardAgainst(actions ?? []) ?? (staysInside(request, actions) ? undefined : OUT_OF_BOUNDS);
  }

  /** For a call that the agent will carry out itself, or through `denialOfWrite`. */
  async denialOfRequest(call: ToolCall): Promise<Denial | undefined> {
    const denial = await this.denialOf(call);
    for (const action of denial ? [] : (call.actions ?? [])) {
      if (action.kind === 'write') this.#approvedWrites.add(resolve(this.#options.request.cwd, action.path));
    }
    return denial;
  }

  async denialOfWrite(path: string, edits: ToolCall['edits']): Promise<Denial | undefined> {
    const { request } = this.#options;
    const actions = [{ kind: 'write', path } as const];
    if (!this.#approvedWrites.delete(resolve(request.cwd, path))) {
      return this.denialOf({ actions, edits });
    }
    return this.guardAgainst(actions) ?? (staysInside(request, actions) ? undefined : OUT_OF_BOUNDS);
  }

  guardAgainst(actions: readonly Action[]): Denial | undefined {
    return actions.map((action) => this.#options.guardAgainst?.(action)).find(Boolean);
  }

  #ask(approver: Approver, call: ToolCall): Promise<boolean> {
    const { signal } = this.#supervision;
    const answer = Promise.resolve(lastQuestions.get(approver))
      .then(() => !signal.aborted && approver.approve(questionOf(this.#options, call), signal))
      // A question that could not be put has not been answered with yes.
      .catch(() => false);
    lastQuestions.set(approver, answer);
    return this.#supervision.offTheClock(answer).then((yes) => yes && !signal.aborted);
  }
}

/** Paths are from the work folder, each once, however the engine spelt them. */
function questionOf({ engine, request: { cwd } }: RunOptions, call: ToolCall): ApprovalRequest {
  const short = (path: string): string => relative(cwd, resolve(cwd, path));
  const described = new Map(
    (call.actions ?? []).map((action): [string, Action] =>
      action.kind === 'command'
        ? [action.command, action]
        : [
            `${action.kind === 'read' ? 'Read' : 'Write'} ${short(action.path)}`,
            { ...action, path: short(action.path) },
          ],
    ),
  );
  return {
    engine: engine.id,
    actions: [...described.values()],
    title: call.title ?? [...described.keys()].join(', '),
    edits: call.edits?.()?.map((edit) => ({ ...edit, path: short(edit.path) })),
  };
}

function staysInside(request: EngineRequest, actions: readonly Action[] = []): boolean {
  return actions.every((action) => action.kind === 'command' || isAuthorized(request, action));
}
