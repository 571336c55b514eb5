import { relative } from 'node:path';
import { type Access, type Approver, AtrisError } from '@atris/core';
import { type Answer, canAskFirst, type Lineup, type Worker } from '@atris/dispatch';
import { buildAccess, describeShell, runsUnrestricted } from '../permissions.ts';
import { digestOf, fenced, joinParts, section } from '../prompt-parts.ts';
import { execute, sessionOf, standingOrders } from '../stages/execute.ts';
import type { Preparation } from '../stages/prepare.ts';
import { type Findings, revisionRequest } from '../stages/revise.ts';
import { route } from '../stages/route.ts';
import type { Turn } from '../turn.ts';
import type { CheckoutTurnOptions } from './options.ts';
import { scopeOf } from './scope.ts';

export interface Brief extends Preparation {
  check: string | undefined;
  everyday: readonly string[];
}

export interface Setting extends CheckoutTurnOptions {
  lineup: Lineup;
  /** The folder that the user is in. */
  from: string;
  /** Gets each run of a worker. */
  runs: Answer[];
}

/** The worker of a turn in the user's checkout, and its backups. */
export class Hand {
  readonly #turn: Turn;
  readonly #lineup: Lineup;
  readonly #brief: Brief;
  readonly #options: Setting;
  readonly #leave = new Map<string, boolean>();
  #worker: Worker | undefined;

  constructor(turn: Turn, brief: Brief, options: Setting) {
    this.#turn = turn;
    this.#lineup = options.lineup.fork({ usualJob: brief.demand.usualJob, onEvent: turn.onEvent });
    this.#brief = brief;
    this.#options = options;
  }

  /** Routes the turn and has its scope confirmed, where someone wants to see it. */
  async confirmScope(): Promise<void> {
    const { confirmScope } = this.#options;
    if (!confirmScope) return;
    const turn = this.#turn;
    this.#worker = await route(turn, this.#brief.demand, await this.#lineup.lead());
    const request = this.#request(
      this.#worker,
      turn.pipeline.mode === 'readonly' ? { mode: 'read-only' } : { mode: 'unrestricted' },
      undefined,
    );
    if (!(await confirmScope(scopeOf(turn, this.#worker, request))))
      throw new AtrisError('cancelled', 'The turn was cancelled before it ran.');
  }

  /** With `findings`, the same worker goes on from its own work. Returns why it did not finish, if so. */
  async work(findings?: Findings): Promise<string | undefined> {
    const { runs } = this.#options;
    const turn = this.#turn;
    const { root } = turn.context;
    const attempt = async (picked: Worker, before: readonly Answer[]): Promise<Answer> => {
      const worker = picked === this.#worker ? picked : await route(turn, this.#brief.demand, picked);
      const { access, approver } = await this.#permissionsOf(worker);
      const request = this.#request(worker, access, before.at(-1));
      const revision = findings && revisionRequest(findings);
      const known = turn.record.session ?? (runs.length === 0 ? turn.earlier.at(-1)?.session : undefined);
      const session =
        known?.engine === worker.engine.id
          ? { id: known.id, prompt: (turn.record.session && revision) || request }
          : undefined;
      const prompt = joinParts([request, digestOf(turn.earlier), revision]);
      const facts = { title: turn.prompt, subject: turn.prompt, cwd: root, limits: this.#options.limitsFor(worker) };
      const kind = access.mode === 'read-only' ? 'ask' : 'build';
      const answer = await execute(
        turn,
        { ...facts, kind, worker, prompt, session, access, approver },
        findings ? 'revise' : 'execute',
      );
      const id = sessionOf(worker, answer);
      this.#worker = worker;
      runs.push(answer);
      turn.update({ text: answer.text, session: id ? { engine: answer.engine, id } : null });
      return answer;
    };
    const { last, nobodyLeft } = await this.#lineup.run(attempt, this.#worker);
    if (last.status === 'ok') return undefined;
    return `${last.engine} did not finish (${last.status}): ${last.message}${nobodyLeft ? `\n${nobodyLeft}` : ''}`;
  }

  /** The check and the judge, not the worker's word, go on the worker's record. */
  recordOutcome(isAccepted: boolean): void {
    const run = this.#options.runs.at(-1);
    const { checks, judgement } = this.#turn.record;
    if (!run || (isAccepted && checks.at(-1)?.status !== 'passed' && judgement?.verdict !== 'approved')) return;
    run.outcome = isAccepted ? 'landed' : 'failed';
    this.#turn.context.store.runs.amend(run.id, { outcome: run.outcome });
  }

  async #permissionsOf(worker: Worker): Promise<{ access: Access; approver?: Approver }> {
    const { context, mode } = this.#turn.pipeline;
    const { engine } = worker;
    const { approve, allow, quickVerify: quickCheck, offerEveryday: offer } = this.#options;
    const asksFirst = mode === 'ask' && canAskFirst(context, worker);
    if (mode === 'readonly' || (mode === 'ask' && !asksFirst && !(await this.#hasLeave(worker))))
      return { access: { mode: 'read-only' } };
    const unrestricted =
      mode === 'ask'
        ? !asksFirst && engine.abilities.shell === 'unrestricted'
        : runsUnrestricted(context, engine, mode === 'bypass');
    const { check, everyday, evaluation } = this.#brief;
    const needs = { engine, unrestricted, dir: context.root, check, quickCheck, allow, everyday };
    const access = await buildAccess(context, {
      ...needs,
      offer: mode === 'auto-edit' && evaluation.kind === 'task' && !approve ? offer : undefined,
    });
    if (asksFirst) return { access, approver: { asks: 'all', approve: approve ?? (async () => false) } };
    return { access, approver: approve && !unrestricted ? { asks: 'commands', approve } : undefined };
  }

  /** An engine that cannot ask before each edit gets one answer for the whole turn. A question needs none. */
  async #hasLeave({ engine }: Worker): Promise<boolean> {
    if (this.#turn.record.kind === 'simple') return false;
    const what = engine.abilities.shell === 'unrestricted' ? 'edit files and run any command' : 'edit files';
    const title = `${engine.id} cannot ask before each step. Let it ${what} in this turn?`;
    const isGiven =
      this.#leave.get(engine.id) ?? Boolean(await this.#options.approve?.({ engine: engine.id, actions: [], title }));
    this.#leave.set(engine.id, isGiven);
    if (!isGiven)
      await this.#turn.notice(`${engine.id} cannot ask before each edit and has no leave to edit, so it only reads.`);
    return isGiven;
  }

  #request({ engine }: Worker, access: Access, previous: Answer | undefined): string {
    const turn = this.#turn;
    const { briefing, check, evaluation } = this.#brief;
    const { from } = this.#options;
    const { root } = turn.context;
    const isWork = access.mode !== 'read-only' && evaluation.kind === 'task' && !turn.pipeline.settings.isBare;
    return joinParts([
      turn.prompt,
      standingOrders(turn),
      briefing.pointers(root),
      section(
        'Where you are',
        from !== root && `The user is in the folder ${relative(root, from)}.`,
        turn.earlier.at(-1)?.snapshot?.isUndone && 'The user has undone the changes of the last turn.',
        previous &&
          `${previous.engine} began this and could not go on (${previous.status}). What it changed is in the folder.`,
        isWork &&
          "This is the user's own checkout, and may hold uncommitted work of theirs. Change only what the request needs, and do not commit, stash or revert.",
        isWork && check && `atris will check your change with:\n\n${fenced(check, 'sh')}`,
        isWork && !this.#options.approve && describeShell(engine, access),
      ),
    ]);
  }
}
