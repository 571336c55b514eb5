import type { Grammar } from '../parse/languages.ts';
import { type Definition, type Outline, outlineOf } from '../parse/outline.ts';
import { sketchOf } from '../text/sketch.ts';
import { nameKey, tally, termsOf } from '../text/terms.ts';

// Broken input can keep a parser busy for minutes. Such a file is indexed as plain text.
const LONGEST_PARSE_MS = 5000;
const PLAIN_SECTION = /[\s\S]{1,2000}.*/g;
const NO_OUTLINE: Outline = { definitions: [], references: [], imports: [] };

/** Where a term was seen: in the text, in a defined name, as a whole defined name, or as a name that is used. */
export type Field = 'text' | 'named' | 'defines' | 'uses';

export interface Details {
  /** Section 0 of the sketch is what comes before the first of these, and each starts the next. */
  definitions: Definition[];
  imports: string[];
  sketch: Uint32Array;
}

export interface Analysis extends Details {
  /** In terms. */
  length: number;
  fields: Record<Field, Map<string, number>>;
}

/** All that the index keeps of a text. `undefined` when `deadline` came first. */
export async function analyse(
  text: string,
  grammar: Grammar | undefined,
  deadline: number,
): Promise<Analysis | undefined> {
  const outline = grammar && (await outlineOf(text, grammar, Math.min(deadline, performance.now() + LONGEST_PARSE_MS)));
  if (!outline && performance.now() > deadline) return undefined;
  const { definitions, references, imports } = outline ?? NO_OUTLINE;
  const starts = [0, ...definitions.map(({ start }) => start)];
  const { sketch, counts } = sketchOf(
    definitions.length > 0
      ? starts.map((start, at) => text.slice(start, starts[at + 1]))
      : (text.match(PLAIN_SECTION) ?? []),
  );
  return {
    definitions: definitions.map(({ name, kind, line }) => ({ name, kind, line })),
    imports,
    sketch,
    length: [...counts.values()].reduce((sum, count) => sum + count, 0),
    fields: {
      text: counts,
      named: tally(definitions.flatMap(({ name }) => termsOf(name))),
      defines: tally(definitions.map(({ name }) => nameKey(name))),
      uses: tally(references.map(nameKey)),
    },
  };
}
