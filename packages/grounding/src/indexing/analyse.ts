import type { Grammar } from '../parse/languages.ts';
import { type Definition, type Outline, outlineOf } from '../parse/outline.ts';
import { sketchOf } from '../text/sketch.ts';
import { nameKey, tally, termsOf } from '../text/terms.ts';
import { encodeFields } from './fields.ts';

const PLAIN_SECTION = /[\s\S]{1,2000}.*/g;
const NO_OUTLINE: Outline = { definitions: [], references: [], imports: [] };

export interface Details {
  /** Section 0 of the sketch is what comes before the first of these, and each starts the next. */
  definitions: Definition[];
  imports: string[];
  sketch: Uint32Array;
}

export interface Source {
  text: string;
  grammar: Grammar | undefined;
  /** Broken input can keep a parser busy for minutes. After this long it is taken as plain text. */
  parseLimitMs: number;
}

/** In the form that is stored, which is also the quickest to pass between threads. */
export interface Analysis {
  /** In terms. */
  length: number;
  terms: string;
  /** The definitions and imports, as JSON. */
  outline: string;
  sketch: Uint32Array;
  isParsed: boolean;
}

/** All that the index keeps of a text. */
export async function analyse({ text, grammar, parseLimitMs }: Source): Promise<Analysis> {
  const outline = grammar && (await outlineOf(text, grammar, parseLimitMs));
  const { definitions, references, imports } = outline ?? NO_OUTLINE;
  const starts = [0, ...definitions.map(({ start }) => start)];
  const { sketch, counts } = sketchOf(
    definitions.length > 0
      ? starts.map((start, at) => text.slice(start, starts[at + 1]))
      : (text.match(PLAIN_SECTION) ?? []),
  );
  return {
    length: [...counts.values()].reduce((sum, count) => sum + count, 0),
    terms: encodeFields({
      text: counts,
      named: tally(definitions.flatMap(({ name }) => termsOf(name))),
      defines: tally(definitions.map(({ name }) => nameKey(name))),
      uses: tally(references.map(nameKey)),
    }),
    outline: JSON.stringify({
      definitions: definitions.map(({ name, kind, line }) => ({ name, kind, line })),
      imports,
    }),
    sketch,
    isParsed: outline !== undefined,
  };
}
