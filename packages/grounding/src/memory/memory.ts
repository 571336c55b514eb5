import type { MemoryRecord } from '@atris/store';

const HALF_LIFE_MS = 90 * 86_400_000;
const FADED_BELOW = 20;

export interface Memory extends MemoryRecord {
  /** From 0 to 100, as it is now. */
  confidence: number;
  /** Too unsure to be recalled. */
  faded: boolean;
}

/** An observation's confidence halves every 90 days. Facts and rules keep theirs. */
export function asOfNow(record: MemoryRecord): Memory {
  if (record.class !== 'OBSERVATION') return { ...record, faded: false };
  const age = Math.max(0, Date.now() - Date.parse(record.confirmedAt));
  const confidence = Math.round(record.confidence * 0.5 ** (age / HALF_LIFE_MS));
  return { ...record, confidence, faded: confidence < FADED_BELOW };
}
