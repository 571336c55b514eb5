import type { Answer } from '@atris/dispatch';
import { type Assignment, excerpt, execute, joinParts, section, sessionOf, type Turn } from '@atris/pipeline';
import type { FleetMessage, FleetMessages } from '@atris/store';

const WORK_IS_OVER = 'is past the point where its worker could act on it';
const WORK_SO_FAR = 'You have had one go at this task, and its changes are in the worktree. Read them first.';

export interface Errand extends Assignment {
  stage?: 'execute' | 'revise';
  /** Gets each run. */
  onAnswer(answer: Answer): void;
}

/** The messages that were sent to one task, on their way to its worker. */
export class Inbox {
  readonly #messages: FleetMessages;
  readonly #task: number;

  constructor(messages: FleetMessages, task: number) {
    this.#messages = messages;
    this.#task = task;
  }

  /** Has the worker do the assignment, and go on until it has read every message. Later ones are refused. */
  async execute(turn: Turn, { stage, onAnswer, ...assignment }: Errand): Promise<Answer> {
    const { worker, part, title, onEvent } = assignment;
    let { session, prompt } = assignment;
    let known = this.all();
    let news = known.filter(({ isRead }) => !isRead);
    for (;;) {
      for (const { text } of news) await onEvent?.({ type: 'step', label: `Message: ${excerpt(text, 200)}` });
      const prompts = {
        prompt: joinParts([prompt, describeMessages(textsOf(known))]),
        session: session && { ...session, prompt: joinParts([session.prompt, describeMessages(textsOf(news))]) },
      };
      const answer = await execute(turn, { ...assignment, ...prompts }, stage);
      onAnswer(answer);
      if (answer.status !== 'ok') return answer;
      this.markRead(known);
      for (const { text } of known) turn.messages.add(part ? `About "${title}": ${text}` : text);
      if (this.#messages.refuseAfter(this.#task, known.length, WORK_IS_OVER)) return answer;

      news = this.all().slice(known.length);
      known = [...known, ...news];
      const id = sessionOf(worker, answer);
      session = id ? { id, prompt: '' } : undefined;
      prompt = joinParts([assignment.prompt, section('Your work so far', WORK_SO_FAR)]);
    }
  }

  all(): FleetMessage[] {
    return this.#messages.of(this.#task);
  }

  markRead(messages: readonly FleetMessage[]): void {
    for (const message of messages) this.#messages.markRead(message);
  }

  /** For work that goes back to its worker. */
  reopen(): void {
    this.#messages.refuse(this.#task, null);
  }

  /** Refuses further messages, and returns the unread ones. `reason` follows the task's id in a sentence. */
  close(reason = WORK_IS_OVER): FleetMessage[] {
    this.#messages.refuse(this.#task, reason);
    return this.all().filter(({ isRead }) => !isRead);
  }
}

export function describeMessages(texts: readonly string[]): string {
  if (texts.length === 0) return '';
  const lead = 'The person who asked for this work has since added the following. It is part of your task.';
  return section('Messages', lead, ...texts);
}

function textsOf(messages: readonly FleetMessage[]): string[] {
  return messages.map(({ text }) => text);
}
