const HEAD = 3000;
const TAIL = 1500;
const FENCE = /```[\s\S]*?(?:```|$)/g;
const PASTED_LINE =
  /^(?:\s{1,12}(?:at \S.*:\d|File ")|\W?\d{4}-\d\d-\d\d[T ]\d|\W?\d\d:\d\d:\d\d|\W?(?:TRACE|DEBUG|INFO|WARN)\b).*/gm;

export interface Excerpt {
  /** The head and the tail, where people put the request around what they paste. */
  text: string;
  /** The same without code fences, log lines and stack frames, and with plain spaces and apostrophes. */
  prose: string;
}

/** Bounds the work of every heuristic, however long the prompt is. */
export function excerptOf(prompt: string): Excerpt {
  if (prompt.length <= HEAD + TAIL) return { text: prompt, prose: proseOf(prompt) };
  const head = prompt.slice(0, HEAD);
  const tail = prompt.slice(-TAIL);
  // The tail began inside a fence if it holds an odd number of marks, that is, an even number of parts.
  const startsInFence = tail.split('```').length % 2 === 0;
  return { text: `${head}\n${tail}`, prose: `${proseOf(head)}\n${proseOf(startsInFence ? `\`\`\`${tail}` : tail)}` };
}

function proseOf(text: string): string {
  return text
    .replace(FENCE, '\n')
    .replace(PASTED_LINE, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/^ | $/gm, '')
    .replaceAll('’', "'");
}

/** Lower-case words with one space between them. Identifiers and paths are split, and "." ends a sentence. */
export function wordsOf(text: string): string {
  return text
    .replace(/([a-z\d])([A-Z][a-z]|[A-Z]{2})/g, '$1 $2')
    .replace(/([A-Z]{2})([A-Z][a-z]{2})/g, '$1 $2')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[.?!;](?=\s|$)/g, '\n')
    .replace(/[^\p{L}\d\n]+/gu, ' ')
    .replace(/\s+/g, (space) => (space.includes('\n') ? ' . ' : ' '))
    .trim();
}
