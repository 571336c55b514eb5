import type { AtrisEvent, Listener } from '@atris/core';
import { isDown } from './health.ts';

const HELD_CHARACTERS = 300;
const HELD_MS = 1000;

/**
 * Holds back the start of each answer for a moment. A worker that is down often prints a short notice in place
 * of one, and that must not end up in front of its backup's answer.
 */
export function holdFirstWords(listener: Listener): Listener {
  let held: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const release = (as: (text: string) => AtrisEvent = (text) => ({ type: 'text', text })): void | Promise<void> => {
    const text = held;
    held = undefined;
    clearTimeout(timer);
    timer = undefined;
    return text ? listener(as(text)) : undefined;
  };
  return (event) => {
    if (event.type === 'run-start') held = '';
    if (event.type === 'text' && held !== undefined) {
      held += event.text;
      timer ??= setTimeout(release, HELD_MS).unref();
      return held.length > HELD_CHARACTERS ? release() : undefined;
    }
    if (event.type === 'run-end' && isDown(event.receipt.outcome)) {
      release((text) => ({ type: 'output', stream: 'stdout', text }));
    } else if (event.type === 'run-end' || event.type === 'tool-start') release();
    return listener(event);
  };
}
