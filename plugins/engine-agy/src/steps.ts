import type { EngineEvent } from '@atris/core';
import type { Step } from './lines.ts';

interface StepLog {
  read(step: Step): EngineEvent[];
  /** What the model did last, if it did anything. */
  last: 'text' | 'tool' | undefined;
  lastCommand: string | undefined;
}

/** A step is reported many times while it is active, or only once when it is done. */
export function createStepLog(): StepLog {
  const openTools = new Set<string>();
  let lastSpoken: number | undefined;

  function readText(text: string, index: number): EngineEvent {
    const newMessage = lastSpoken !== undefined && lastSpoken !== index;
    lastSpoken = index;
    if (text.trim()) log.last = 'text';
    return { type: 'text', text, newMessage };
  }

  function readTool({ step_index: index, state, tool_name: name = 'tool', tool_info: info }: Step): EngineEvent[] {
    const id = `${index}`;
    const detail = info?.parameters?.CommandLine;
    const start: EngineEvent[] = openTools.has(id) ? [] : [{ type: 'tool-start', id, name, detail }];
    log.last = 'tool';
    log.lastCommand = detail ?? log.lastCommand;
    if (state === 'ACTIVE') {
      openTools.add(id);
      return start;
    }
    openTools.delete(id);
    return [...start, { type: 'tool-end', id, ok: state === 'DONE' }];
  }

  const log: StepLog = {
    last: undefined,
    lastCommand: undefined,
    read(step) {
      if (step.step_type === 'tool') return readTool(step);
      if (step.step_type !== 'agent_response') return [];
      return [step.text_delta ? readText(step.text_delta, step.step_index) : { type: 'activity' }];
    },
  };
  return log;
}
