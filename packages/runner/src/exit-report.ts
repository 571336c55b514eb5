import { basename } from 'node:path';
import type { Ending } from '@atris/process';

const QUOTED_LINES = 8;

/** How a program ended that should have given a result. */
export function describeExit(program: string, { exitCode, killedBy, startError }: Ending): string {
  if (startError) return `${program} could not start (${startError})`;
  const how = killedBy ? `was killed by ${killedBy}` : exitCode ? `exited with ${exitCode}` : 'exited without a result';
  return `${basename(program)} ${how}`;
}

/** Whole lines only: half a secret would escape the mask. */
export function lastLines(output: string): string {
  return output.trim().split('\n').slice(-QUOTED_LINES).join('\n');
}
