import { type EngineEvent, type FailureStatus, type Refusal, statusOfCause, type Usage } from '@atris/core';
import { RetryWatch } from './retry-watch.ts';

/** The most of an answer that a result carries. The log holds all of it. */
export const ANSWER_LIMIT = 4 * 1024 * 1024;
const REFUSAL_LIMIT = 50;

export const UNKNOWN_USAGE: Usage = { inputTokens: null, cachedInputTokens: null, outputTokens: null, costUsd: null };

export interface Failure {
  status: FailureStatus;
  message: string;
}

/** What an engine's events add up to. It is the same for every lane. */
export class Turn {
  sessionId: string | null = null;
  model: string | null = null;
  usage: Usage = UNKNOWN_USAGE;
  /** What the engine said after its last tool call. Narration between tools is not the answer. */
  answer = '';
  answerTruncated = false;
  toolCalls = 0;
  retries = 0;
  readonly denied: Refusal[] = [];
  /** How the engine said that its turn ended. */
  conclusion: 'finished' | Failure | undefined;
  /** Set when the engine keeps retrying something that will not work. */
  outage: Failure | undefined;

  readonly #openTools = new Set<string>();
  readonly #retryWatch = new RetryWatch();
  #hasSpoken = false;
  #toolSinceText = false;

  get toolIsRunning(): boolean {
    return this.#openTools.size > 0;
  }

  /** Takes an event in, and returns it as watchers should see it. */
  apply(event: EngineEvent, now: number): EngineEvent {
    switch (event.type) {
      case 'text':
        return this.#say(event.text, event.newMessage);
      case 'activity':
        this.#modelResponded();
        break;
      case 'tool-start':
        this.#modelResponded();
        this.#openTools.add(event.id);
        this.#toolSinceText = true;
        this.toolCalls += 1;
        break;
      case 'tool-end':
        this.#openTools.delete(event.id);
        break;
      case 'retry':
        this.retries += 1;
        if (this.#retryWatch.isOutage(event.cause, now)) {
          this.outage ??= { status: statusOfCause(event.cause), message: event.message };
        }
        break;
      case 'usage':
        this.#retryWatch.recovered();
        this.usage = event.usage;
        break;
      case 'denied':
        if (this.denied.length < REFUSAL_LIMIT)
          this.denied.push({ tool: event.tool, command: event.command, rule: event.rule });
        break;
      case 'session':
        this.sessionId = event.id;
        break;
      case 'model':
        this.model = event.id;
        break;
      case 'finished':
        this.conclusion ??= 'finished';
        break;
      case 'failed':
        this.conclusion = { status: event.status, message: event.message };
        break;
    }
    return event;
  }

  #modelResponded(): void {
    this.#retryWatch.recovered();
    this.conclusion = undefined;
  }

  #say(words: string, newMessage = false): EngineEvent {
    this.#modelResponded();
    const startsAnswer = this.#toolSinceText && words.trim() !== '';
    const text = this.#hasSpoken && (startsAnswer || newMessage) ? `\n\n${words}` : words;
    if (startsAnswer) {
      this.answer = '';
      this.answerTruncated = false;
      this.#toolSinceText = false;
    }
    const added = startsAnswer ? words : text;
    const room = ANSWER_LIMIT - this.answer.length;
    this.answerTruncated ||= added.length > room;
    this.answer += added.slice(0, room);
    this.#hasSpoken ||= words !== '';
    return { type: 'text', text };
  }
}
