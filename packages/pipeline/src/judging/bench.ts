import { messageOf } from '@atris/core';
import { type Answer, atTier, Lineup, type LineupOptions, nameOf, type Worker } from '@atris/dispatch';
import type { Author } from '@atris/store';
import type { PipelineSettings, TurnContext } from '../context.ts';
import type { Turn } from '../turn.ts';
import { mayBeAuthor } from './identity.ts';

const SAME_MODEL = "the worker's own model";

/** The judges of one review, in order. */
export interface Bench {
  /** Gives each in turn to `attempt`, until `faultOf` finds nothing wrong with a run. */
  hear(attempt: (judge: Worker) => Promise<Answer>, faultOf: (answer: Answer) => string | undefined): Promise<Answer>;
}

/** Finds judges that are another model than a change's authors. */
export class Benches {
  readonly #context: TurnContext;
  readonly #settings: PipelineSettings;
  readonly #options: LineupOptions;
  #named: Lineup | undefined;
  #reviewers: Lineup | undefined;
  readonly #warned = new WeakSet<Turn>();

  constructor(context: TurnContext, settings: PipelineSettings, options: Pick<LineupOptions, 'signal' | 'refusalOf'>) {
    this.#context = context;
    this.#settings = settings;
    this.#options = { ...options, usualJob: 'review', writes: false };
  }

  async named(): Promise<Worker | undefined> {
    const { judge } = this.#settings;
    this.#named ??=
      judge &&
      new Lineup(this.#context, { ...this.#options, engine: judge.engine, model: judge.model, effort: judge.effort });
    return this.#named?.lead();
  }

  /** Whether the two are sure to be one model before either has run. */
  async isSameModel(judge: Worker, { engine, model }: Worker): Promise<boolean> {
    const isOpen = !model && (judge.model !== undefined || engine.models?.some(({ tier }) => tier));
    return !isOpen && !(await this.#asAnotherModel(judge, [{ engine: engine.id, model: model ?? null }]));
  }

  /** `undefined` when no second model exists. Where one does and cannot run now, this says why. */
  async find(turn: Turn, authors: readonly Author[]): Promise<Bench | string | undefined> {
    const objectionTo = async (worker: Worker): Promise<string | undefined> =>
      (await this.#asAnotherModel(worker, authors)) ? undefined : SAME_MODEL;
    const named = await this.named();
    if (named && !(await objectionTo(named))) return this.#benchOf(this.#named as Lineup, authors, {});
    if (named && !this.#warned.has(turn)) {
      this.#warned.add(turn);
      await turn.notice(
        `The judge ${nameOf({ engine: named.engine.id, model: named.model })} is ${SAME_MODEL}, so it is passed over.`,
      );
    }
    if (this.#settings.isConfined) return undefined;

    let lineup: Lineup | undefined;
    try {
      this.#reviewers ??= new Lineup(this.#context, {
        ...this.#options,
        job: this.#settings.reviewer?.job ?? 'review',
      });
      lineup = this.#reviewers.fork({ objectionTo });
      await lineup.lead();
      return this.#benchOf(this.#reviewers, authors, { objectionTo, onEvent: turn.onEvent });
    } catch (error) {
      // A judge that is cooling, or that the user named and that cannot run, exists. Its absence must not pass work.
      const isAway = lineup?.absent.some(
        ({ state, source, reason }) =>
          state === 'cooling' || (state === 'unavailable' && !source.automatic && reason !== SAME_MODEL),
      );
      return isAway === false ? undefined : messageOf(error);
    }
  }

  #benchOf(origin: Lineup, authors: readonly Author[], options: Parameters<Lineup['fork']>[0]): Bench {
    return {
      hear: async (attempt, faultOf) => {
        const judges = new Map<Answer, Worker>();
        const ownModel = (answer: Answer): string | undefined =>
          this.#isAuthor(judges.get(answer) as Worker, answer.model.used, authors)
            ? `answered as ${SAME_MODEL}`
            : undefined;
        const anyFault = (answer: Answer): string | undefined =>
          (answer.model.used && ownModel(answer)) || faultOf(answer);
        const { last } = await origin.fork({ ...options, faultOf: anyFault }).run(async (picked) => {
          const judge = (await this.#asAnotherModel(picked, authors)) ?? picked;
          const answer = await attempt(judge);
          judges.set(answer, judge);
          return answer;
        });
        const fault = anyFault(last);
        return fault && last.status === 'ok' ? { ...last, status: 'failed', message: `It ${fault}.` } : last;
      },
    };
  }

  /** A judge with no model of its own gets the balanced one, or the precise one if the other is an author. */
  async #asAnotherModel(worker: Worker, authors: readonly Author[]): Promise<Worker | undefined> {
    for (const tier of ['balanced', 'precise'] as const) {
      const judge = await atTier(this.#context, worker, tier);
      if (!this.#isAuthor(judge, judge.model, authors)) return judge;
    }
    return undefined;
  }

  #isAuthor(judge: Worker, model: string | null | undefined, authors: readonly Author[]): boolean {
    return authors.some((author) => mayBeAuthor(this.#context.catalog, judge, model, author));
  }
}
