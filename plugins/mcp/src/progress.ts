import type { AtrisEvent } from '@atris/sdk';

const LONGEST_LINE = 300;

/** A line of progress, for the events that are worth one. `source` is the slot or the task. */
export function progressOf(event: AtrisEvent, source?: string): string | undefined {
  const line = describe(event);
  return line && (source ? `${source}: ${line}` : line).replace(/[\p{Cc}\s]+/gu, ' ').slice(0, LONGEST_LINE);
}

function describe(event: AtrisEvent): string | undefined {
  switch (event.type) {
    case 'run-start':
      return `${event.receipt.engine} started`;
    case 'run-end':
      return `${event.receipt.engine} ended as ${event.receipt.status}`;
    case 'tool-start':
      return [event.name, event.detail].filter(Boolean).join(' ');
    case 'step':
      return event.label;
    case 'notice':
    case 'retry':
      return event.message;
    case 'part':
      return progressOf(event.event, event.id);
    default:
      return undefined;
  }
}
