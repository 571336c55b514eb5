const MOST_STARTS = 500;
const LONGEST_JSON = 256 * 1024;

/**
 * The JSON object with which an answer ends, on lines of its own, fenced or not.
 * One in the middle of prose may be a quotation, so it does not count.
 */
export function closingJson(answer: string): { value: unknown; source: string } | undefined {
  const text = answer
    .slice(-LONGEST_JSON)
    .trimEnd()
    .replace(/(?<!`)`{3,}$/, '')
    .trimEnd();
  if (!text.endsWith('}')) return undefined;
  const starts = [...text.matchAll(/^(?:[ \t]*`{3,}(?:json)?)?[ \t]*\{/gim)].slice(-MOST_STARTS).reverse();
  for (const start of starts) {
    const source = text.slice(start.index + start[0].length - 1);
    try {
      return { value: JSON.parse(source, withCamelCaseKeys), source };
    } catch {
      // An inner object, or prose with a brace in it.
    }
  }
  return undefined;
}

/** Models also write `remaining_work` and `DependsOn`, and a field that is passed over would read as empty. */
function withCamelCaseKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const camelCase = (key: string): string =>
    key.replace(/^[A-Z]+/, (start) => start.toLowerCase()).replace(/[ _-](\w)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [camelCase(key), field]));
}
