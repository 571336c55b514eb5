import { AtrisError, type Environment } from '@atris/core';

export const PROMPT_LIMIT_BYTES = 8 * 1024 * 1024;
const DEEPEST_NESTING = 3;

export function checkPrompt(prompt: string): void {
  if (Buffer.byteLength(prompt) > PROMPT_LIMIT_BYTES) {
    throw new AtrisError(
      'usage',
      'The prompt is over the limit of 8 MB; save the text in a file and name that file instead.',
    );
  }
  if (!prompt.trim())
    throw new AtrisError('usage', 'The prompt is empty; say in quotes what you want, or pass - to read it from stdin.');
}

/** Whether an engine that atris is running has called it. */
export function isUnderEngine(env: Environment): boolean {
  return Number(env.ATRIS_DEPTH) > 0;
}

/** The depth to hand to an engine. Engines can call atris, and a loop of such calls would spend without end. */
export function nextDepth(env: Environment): string {
  const depth = Number(env.ATRIS_DEPTH) || 0;
  if (depth >= DEEPEST_NESTING) {
    throw new AtrisError(
      'usage',
      `atris is already nested ${DEEPEST_NESTING} deep through engines, which is the limit; do this step directly.`,
    );
  }
  return String(depth + 1);
}
