/** Where a term was seen: in the text, in a defined name, as a whole defined name, or as a name that is used. */
export type Field = 'text' | 'named' | 'defines' | 'uses';

const PREFIXES: Readonly<Record<Field, string>> = { text: 't', named: 'n', defines: 'd', uses: 'u' };

/** Every count that is stored. */
export const COUNTS = [1, 2, 3, 4, 8, 16, 32, 64, 128];

export function keyOf(field: Field, term: string): string {
  return `${PREFIXES[field]}:${term}`;
}

/** Each term once, as `<field>:<term>:<count>`. */
export function encodeFields(fields: Record<Field, Map<string, number>>): string {
  let terms = '';
  for (const field of Object.keys(PREFIXES) as Field[]) {
    for (const [term, count] of fields[field]) terms += `${keyOf(field, term)}:${rounded(count)} `;
  }
  return terms;
}

/** Large counts hardly differ in their effect, and fewer distinct ones make a lookup faster. */
function rounded(count: number): number {
  return count <= 4 ? count : 2 ** Math.min(7, Math.round(Math.log2(count)));
}
