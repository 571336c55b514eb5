import type { EngineCatalog } from '@atris/dispatch';
import type { Role } from '@atris/pipeline';

/**
 * Reads `codex`, `codex gpt-6-sol`, `codex/gpt-6-sol`, `opus 5.5` or `anthropic/claude-opus-5-5`.
 * `undefined` for a model that implies no engine.
 */
export function readRole(catalog: EngineCatalog, written: string): Role | undefined {
  const text = written.trim();
  const whole = catalog.find(text);
  if (whole) return { engine: whole.id };
  const [, first = '', rest = ''] = /^([^\s/:,]+)[\s/:,]+(?:model:?\s+)?(.+)$/s.exec(text) ?? [];
  const [named, byVendor, implied] = [catalog.find(first), catalog.ofModel(rest), catalog.ofModel(text)];
  // In `grok 4.7` and `haiku 4.5`, the first word is part of the model's name.
  if (named && !(implied && /^\d/.test(rest))) return { engine: named.id, model: rest };
  if (byVendor && text[first.length] === '/') return { engine: byVendor.id, model: rest };
  return implied && { engine: implied.id, model: text };
}
