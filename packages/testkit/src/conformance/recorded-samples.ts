import { readTranscript } from '../replay.ts';
import type { AnswerSample, Samples } from './types.ts';

/** The names of the transcripts, and the `text` and `usage` that the answer holds. */
export interface RecordedSampleOptions extends Pick<AnswerSample, 'text' | 'usage'> {
  answer: string;
  failure?: string;
  auth?: string;
  quota?: string;
}

/** Conformance samples from a folder of transcripts. */
export function recordedSamples(
  dir: string | URL,
  { answer, failure = 'unknown-model', auth = '401', quota = 'quota', ...expected }: RecordedSampleOptions,
): Samples {
  return {
    answer: { ...readTranscript(dir, answer), ...expected },
    failure: readTranscript(dir, failure),
    auth: readTranscript(dir, auth),
    quota: readTranscript(dir, quota),
  };
}
