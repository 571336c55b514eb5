import { statSync } from 'node:fs';
import { resolve } from 'node:path';

/** Grok shortens a prompt at 100,000 bytes, its own wrapping included. */
const LONGEST_WHOLE_PROMPT = 99_000;

/** Grok runs a leading `/name` as a command of its own, even with `--verbatim` and after white space. */
export function asText(prompt: string): string {
  return /^\s*\//.test(prompt) ? `Request:\n${prompt}` : prompt;
}

/** Throws for a prompt that reaches the model unchanged only with `--verbatim`, which `grok agent` does not take. */
export function refuseIfRewritten(prompt: string, cwd: string): void {
  if (Buffer.byteLength(prompt) > LONGEST_WHOLE_PROMPT)
    throw new Error(`Grok's ACP agent would shorten a prompt of over ${LONGEST_WHOLE_PROMPT / 1000} kB.`);
  for (const [, word = ''] of prompt.matchAll(/(?<![\p{L}\p{N}_])@(\S+)/gu)) {
    const path = word.replace(/^@/, '').replace(/:L?\d+(?:-L?\d+)?$/, '');
    if (isFile(resolve(cwd, path)))
      throw new Error(`Grok's ACP agent would attach the file that @${word} names, so leave out the @.`);
  }
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
