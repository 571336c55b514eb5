import { stripVTControlCharacters } from 'node:util';
import sliceAnsi from 'slice-ansi';
import wrapAnsi from 'wrap-ansi';

// A label and the gap after it, or an indent.
const MARGIN = /^(?: *\S{1,9} {2,}| {2}[A-Z]\w{7} | +)/;

/** Breaks atris's own sentences between words, under their margin. A long word, such as a path, stays whole. */
export function wrapped(text: string, columns: number): string {
  const wrapLine = (line: string): string => {
    const plain = stripVTControlCharacters(line);
    const margin = MARGIN.exec(plain)?.[0].length ?? 0;
    if (plain.length <= columns || margin > columns / 2) return line;
    return (
      sliceAnsi(line, 0, margin) +
      wrapAnsi(sliceAnsi(line, margin), columns - margin).replaceAll('\n', `\n${' '.repeat(margin)}`)
    );
  };
  return text.split('\n').map(wrapLine).join('\n');
}
