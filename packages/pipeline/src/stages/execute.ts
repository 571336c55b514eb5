import type { Answer, Job, Worker } from '@atris/dispatch';
import type { Author } from '@atris/store';
import { joinParts, ruleBullets, section } from '../prompt-parts.ts';
import type { Step, Turn } from '../turn.ts';

// Apart from the seats of `run` and `fan`, so that those never continue a turn's session.
const SEAT = 0;

export interface Assignment extends Omit<Job, 'prompt' | 'conversation'> {
  /** All that a worker needs in a new session. */
  prompt: string;
  /** The task of the plan that it is. */
  part?: string;
  /** A session of this engine's to go on in, and what is news to it. */
  session?: { id: string; prompt: string };
}

/** One worker's go: a first one, or with `revise` one that answers findings. */
export function execute(turn: Turn, assignment: Assignment, name: 'execute' | 'revise' = 'execute'): Promise<Answer> {
  const work = async (step: Step): Promise<Answer> => {
    const answer = await inOwnSession(turn, step, assignment);
    const calls = `${answer.toolCalls} tool ${answer.toolCalls === 1 ? 'call' : 'calls'}`;
    step.stage.detail = [
      answer.status === 'ok' ? calls : answer.status,
      ...(answer.resumed ? ['in its own session'] : []),
    ].join(', ');
    return answer;
  };
  return turn.stage(name, work, assignment);
}

async function inOwnSession(turn: Turn, step: Step, { session, part, ...job }: Assignment): Promise<Answer> {
  if (session) {
    const answer = await step.run({ ...job, prompt: session.prompt, conversation: { seat: SEAT, resume: session.id } });
    if (answer.status !== 'failed' || answer.toolCalls > 0 || answer.text) return answer;
    await turn.notice(
      `${answer.engine} could not go on in its session, so it starts a new one and is told what went before.`,
    );
  }
  return step.run({ ...job, conversation: turn.record.conversation && !part ? { seat: SEAT } : undefined });
}

/** The session that a later run can go on in. */
export function sessionOf({ engine }: Worker, { sessionId, lane }: Answer): string | undefined {
  return sessionId && (engine.abilities.resumes || lane === 'acp') ? sessionId : undefined;
}

export function authorOf({ engine, model }: Pick<Answer, 'engine' | 'model'>): Author {
  return { engine, model: model.used ?? model.asked };
}

/** The custom agent's persona and the rules, which every worker gets, bare or not. */
export function standingOrders({ pipeline }: Turn): string {
  const { agent, member, rules, scouting } = pipeline.settings;
  return joinParts([
    section('Your role', member?.persona, agent?.body.trim()),
    section('Rules', ruleBullets(rules)),
    scouting &&
      section("The scout's packet", 'Start from this. Where it differs from the task, the task holds.', scouting),
  ]);
}
