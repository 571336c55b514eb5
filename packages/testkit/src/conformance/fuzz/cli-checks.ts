import { isDeepStrictEqual } from 'node:util';
import { printsJson, samplesOf } from '../output-checks.ts';
import type { Checks, Sample, Subject } from '../types.ts';
import { damaged } from './damage.ts';
import { lostWithAFigure } from './figures.ts';
import { readCli } from './readings.ts';
import { search } from './search.ts';

interface Stream {
  lines: string[];
  /** The sample, with these lines in place of this stream's. */
  with(lines: readonly string[]): Sample;
}

export const cliFuzzChecks: Checks<Subject> = {
  chunking(subject) {
    const streams = Object.values(samplesOf(subject)).flatMap(streamsOf);
    return search(async ({ damages, sizes, pick }) => {
      const stream = streams[pick % streams.length] as Stream;
      const sample = stream.with(damaged(stream.lines, damages));
      const [whole, inPieces] = [await readCli(subject, sample), await readCli(subject, sample, sizes)];
      return !isDeepStrictEqual({ ...whole }, { ...inPieces }) && 'The same output reads differently in pieces.';
    });
  },

  async *'success-marker'(subject) {
    // A plain program's only marker is its exit code.
    if (!printsJson(subject)) return;
    const { answer } = samplesOf(subject);
    const [stdout] = streamsOf(answer) as [Stream];
    const succeeds = async (lines: readonly string[]): Promise<boolean> =>
      (await readCli(subject, stdout.with(lines))).conclusion === 'finished';
    if (!(await succeeds(stdout.lines))) return;
    // A run that was cut off may have left any beginning, so the marker is where the beginnings start to succeed.
    let length = stdout.lines.length;
    while (length > 0 && (await succeeds(stdout.lines.slice(0, length - 1)))) length -= 1;
    if (length === 0) return;
    const unfinished = stdout.lines.slice(0, length - 1);
    yield* search(async ({ damages }) => {
      const lines = damaged(unfinished, damages);
      return (await succeeds(lines)) && `Without line ${length} of the answer sample, damaged output ends as ok.`;
    });
  },

  async *figures(subject) {
    for (const stream of streamsOf(samplesOf(subject).answer))
      yield* lostWithAFigure(stream.lines, (lines) => readCli(subject, stream.with(lines)));
  },
};

/** Stdout comes first. */
function streamsOf(sample: Sample): Stream[] {
  const { stdout, stderr, files = {} } = sample;
  const stream = (text: string, change: (text: string) => Sample): Stream => ({
    lines: text.split('\n').filter(Boolean),
    with: (lines) => ({ ...sample, ...change(lines.map((line) => `${line}\n`).join('')) }),
  });
  return [
    stream(stdout ?? '', (text) => ({ stdout: text })),
    ...(stderr ? [stream(stderr, (text) => ({ stderr: text }))] : []),
    ...Object.entries(files).map(([name, content]) =>
      stream(content, (text) => ({ files: { ...files, [name]: text } })),
    ),
  ];
}
