import type { EngineEvent, EngineRequest, OutputReader, RunContext } from '@atris/core';
import { claude, claudeCli } from '@atris/engine-claude';
import { withModel } from './model.ts';

/** Stricter than the runner, which looks at the last model only: every message must be known to be Fable's. */
export function createReader(original: EngineRequest, context: RunContext): OutputReader {
  const request = withModel(original);
  const reader = claudeCli.createReader(request, context);
  const speakers = new Set<string>();

  function conclude(): EngineEvent[] {
    const other = [...speakers].find((id) => !claude.isSameModel?.(request.model, id));
    if (speakers.size > 0 && !other) return [{ type: 'finished' }];
    const message = `This is not Fable's answer: ${other ?? 'an unnamed model'} answered in place of ${request.model}.`;
    return [...(other ? [{ type: 'model' as const, id: other }] : []), { type: 'failed', status: 'failed', message }];
  }

  function check(event: EngineEvent): EngineEvent[] {
    if (event.type === 'model') speakers.add(event.id);
    // The session is not saved, so its id would lead nowhere.
    if (event.type === 'session') return [];
    return event.type === 'finished' ? conclude() : [event];
  }

  return { ...reader, json: (line) => reader.json?.(line).flatMap(check) ?? [] };
}
