import { toJSONSchema } from 'zod/mini';
import { settingsSchema } from '../../packages/sdk/dist/settings/schema.js';

/** The settings as JSON Schema, in the draft that every editor reads. */
export function renderSettingsSchema() {
  const { $schema, ...rest } = toJSONSchema(settingsSchema, { target: 'draft-7', override: keepEveryCheck });
  return `${JSON.stringify({ $schema, title: 'atris settings', ...rest }, null, 2)}\n`;
}

/** zod leaves out, without a word, a check that is a function and the flags of a pattern. */
function keepEveryCheck({ zodSchema, jsonSchema, path }) {
  const checks = (zodSchema.def.checks ?? []).map((check) => check._zod.def);
  if (checks.some(({ check }) => check === 'custom'))
    throw new Error(`JSON Schema cannot say the refinement at ${path.join('.')}; write it as a pattern.`);
  const [first, ...more] = checks.flatMap(({ pattern }) => (pattern ? { pattern: withoutFlags(pattern) } : []));
  Object.assign(jsonSchema, more.length > 0 ? { allOf: [first, ...more] } : first);
}

function withoutFlags({ source, ignoreCase, dotAll }) {
  // Escapes and classes are matched whole, so that their letters and dots stay.
  return source.replace(/\\.|\[(?:\\.|[^\]])*\]|[a-z.]/g, (piece) => {
    if (piece === '.') return dotAll ? '[\\s\\S]' : piece;
    return ignoreCase && piece.length === 1 ? `[${piece}${piece.toUpperCase()}]` : piece;
  });
}
