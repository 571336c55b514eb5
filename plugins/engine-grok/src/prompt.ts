import { statSync } from 'node:fs';
import { resolve } from 'node:path';

/** Throws for a prompt that reaches the model unchanged only on the CLI lane. */
export function refuseAttachments(prompt: string, cwd: string): void {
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
