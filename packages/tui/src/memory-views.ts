import type { Memory, MemoryImport } from '@atris/sdk';
import { inert, oneLine, type Paint, table } from './text.ts';

export function renderMemories(memories: readonly Memory[], paint: Paint): string {
  if (memories.length === 0) return 'No memories to show. Add one with `atris remember "<text>"`.';
  const rows = memories.map((memory) => [memory.id, classOf(memory), memory.kind, confidenceOf(memory), memory.text]);
  return table([['id', 'class', 'kind', 'confidence', 'text'], ...rows], paint);
}

export function renderMemory(memory: Memory, paint: Paint): string {
  const facts = Object.entries({
    class: memory.class,
    kind: memory.kind,
    confidence: confidenceOf(memory),
    enforcement: memory.enforcement,
    source: memory.source,
    created: memory.createdAt,
    confirmed: memory.confirmedAt,
  })
    .filter(([, value]) => value !== null)
    .map(([label, value]) => `${paint('dim', label.padEnd(13))}${oneLine(String(value))}`);
  return [paint('bold', memory.id), ...facts, '', inert(memory.text)].join('\n');
}

/** Such as "Remembered m3 (RULE 80): …". */
export function renderMemoryChange(verb: string, memory: Memory): string {
  return `${verb} ${memory.id} (${classOf(memory)}): ${oneLine(memory.text)}`;
}

export function renderMemoryImport({ added, refreshed }: MemoryImport): string {
  return `Remembered ${added.length} new${refreshed.length > 0 ? `, and refreshed ${refreshed.length} already known` : ''}.`;
}

function classOf(memory: Memory): string {
  return memory.enforcement === null ? memory.class : `${memory.class} ${memory.enforcement}`;
}

function confidenceOf({ confidence, faded }: Memory): string {
  return faded ? `${confidence}, faded` : String(confidence);
}
