import type { RunEvent } from '@atris/core';
import type { MaskingStream, Secrets } from '@atris/store';

type Channel = 'answer' | 'stdout' | 'stderr';

/** Masks a run's events, also where a secret is split between two of them. */
export class EventMask {
  readonly #secrets: Secrets;
  readonly #streams: Record<Channel, MaskingStream>;

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
    this.#streams = { answer: secrets.stream(), stdout: secrets.stream(), stderr: secrets.stream() };
  }

  push(event: RunEvent): RunEvent[] {
    if (event.type === 'text' || event.type === 'output') {
      const channel = event.type === 'text' ? 'answer' : event.stream;
      return eventsFor(channel, this.#streams[channel].push(event.text));
    }
    const masked = this.#secrets.maskFields(event);
    const endsMessage = event.type === 'tool-start' || event.type === 'finished';
    return endsMessage ? [...eventsFor('answer', this.#streams.answer.flush()), masked] : [masked];
  }

  flush(): RunEvent[] {
    return (['answer', 'stdout', 'stderr'] as const).flatMap((channel) =>
      eventsFor(channel, this.#streams[channel].flush()),
    );
  }
}

function eventsFor(channel: Channel, text: string): RunEvent[] {
  if (!text) return [];
  return [channel === 'answer' ? { type: 'text', text } : { type: 'output', stream: channel, text }];
}
