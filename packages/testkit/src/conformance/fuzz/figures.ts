import type { Turn } from '@atris/runner/reading';
import { withFigureAs } from './damage.ts';

/** Vendors add, drop and null their counts between versions, and providers report only some. */
export async function* lostWithAFigure(
  original: readonly string[],
  read: (lines: readonly string[]) => Promise<Turn>,
): AsyncGenerator<string> {
  const clean = await read(original);
  for (const value of [undefined, null]) {
    for (const { lines, path } of withFigureAs(original, value)) {
      const { conclusion, answer } = await read(lines);
      if (conclusion === clean.conclusion && answer === clean.answer) continue;
      return yield `With \`${path}\` ${value === null ? 'null' : 'missing'}, the result is lost, and not only that figure.`;
    }
  }
}
