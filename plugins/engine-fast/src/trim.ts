/** The most characters that one tool result carries, apart from the note on what was cut. */
export const OUTPUT_LIMIT = 16_000;

/** Keeps both ends: a command states its first error at the start, and its verdict at the end. */
export function trimMiddle(text: string, limit: number, advice: string): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  const note = `[${text.length - 2 * half} characters were cut here. ${advice}]`;
  return `${excerpt(text, 0, half)}\n${note}\n${excerpt(text, text.length - half, half)}`;
}

/** A slice with no half of a surrogate pair at its edges, which strict servers reject. */
export function excerpt(text: string, start: number, length: number): string {
  return text.slice(start, start + length).replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '');
}

/** The first lines, as many as fit into one result. */
export function linesThatFit(lines: readonly string[]): string[] {
  let room = OUTPUT_LIMIT;
  const firstOver = lines.findIndex((line) => {
    room -= line.length + 1;
    return room < 0;
  });
  return lines.slice(0, firstOver === -1 ? undefined : firstOver);
}
