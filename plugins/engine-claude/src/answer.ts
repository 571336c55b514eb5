import type { EngineEvent } from '@atris/core';
import type { AssistantLine, StreamLine } from './lines.ts';

interface Answer {
  readStream(line: StreamLine): EngineEvent[];
  readMessage(message: AssistantLine['message']): EngineEvent[];
}

/** Follows the main agent's text and model. Text comes twice, as deltas and then whole, or whole only. */
export function createAnswer(): Answer {
  let model: string | undefined;
  let streamingId: string | undefined;
  let lastSpokenId: string | undefined;
  /** After a reply that reached the output limit, Claude Code has the model go on from the very next character. */
  let cutOffId: string | undefined;

  function readModel(id: string): EngineEvent[] {
    if (id === model) return [];
    model = id;
    return [{ type: 'model', id }];
  }

  function say(text: string, messageId: string | undefined): EngineEvent {
    const followsAnother = lastSpokenId !== undefined && lastSpokenId !== messageId && lastSpokenId !== cutOffId;
    lastSpokenId = messageId;
    return followsAnother ? { type: 'text', text, newMessage: true } : { type: 'text', text };
  }

  return {
    readStream({ event }) {
      if (event.type === 'message_start') {
        streamingId = event.message.id;
        return readModel(event.message.model);
      }
      if (event.type === 'message_delta' && event.delta.stop_reason === 'max_tokens') cutOffId = streamingId;
      if (event.type !== 'content_block_delta') return [];
      return [event.delta.text ? say(event.delta.text, streamingId) : { type: 'activity' }];
    },

    readMessage({ id, model: used, content }) {
      const wasStreamed = id === streamingId && id === lastSpokenId;
      const texts = content.flatMap((block) => (block.type === 'text' && block.text && !wasStreamed ? block.text : []));
      return [...readModel(used), ...texts.map((text) => say(text, id))];
    },
  };
}
