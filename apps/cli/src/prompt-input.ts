import { fstatSync } from 'node:fs';
import { AtrisError, readUntilOver } from '@atris/core';

/** The words of the command line as one text. A `-` at either end stands for all of stdin. */
export async function readPrompt(words: readonly unknown[]): Promise<string> {
  if (words.at(-1) === '-') return [words.slice(0, -1).join(' '), await readStdin()].filter(Boolean).join('\n\n');
  if (words[0] === '-') return `${await readStdin()}\n\n${words.slice(1).join(' ')}`;
  // Reading it unasked would hang a caller that leaves the pipe open, and eat the input of a shell loop.
  // After a plain stat of a pipe, Node's next import does not follow links, which a plugin may need.
  if (words.length > 0 && fstatSync(0, { bigint: true }).isFIFO())
    process.stderr.write('Stdin is not read; add - after the prompt to send it too.\n');
  return words.join(' ');
}

async function readStdin(): Promise<string> {
  const { PROMPT_LIMIT_BYTES } = await import('@atris/sdk');
  const bytes = await readUntilOver(process.stdin, PROMPT_LIMIT_BYTES);
  if (bytes.length > PROMPT_LIMIT_BYTES)
    throw new AtrisError(
      'usage',
      'Stdin is over the limit of 8 MB; save the text in a file and name that file instead.',
    );
  return new TextDecoder().decode(bytes);
}

/** The task ids among the words, if they are all ids. An id mixed with other words is refused. */
export async function readTaskIds(
  words: readonly unknown[],
  isId: (text: string) => Promise<boolean>,
): Promise<string[] | undefined> {
  const texts = words.map(String);
  const whole = texts.join(' ');
  if (await isId(whole)) return [whole];
  const parts = whole.trim().split(/[\s,]+/, 501);
  // Quoted words that start with a ticket number, as in "PROJ-12 fix the login", are work and not an id.
  if (!(await isId(parts[0] ?? ''))) return undefined;
  let allIds = true;
  for (const part of parts) allIds &&= await isId(part);
  if (allIds) return parts;
  if (!(await isId(texts[0] ?? ''))) return undefined;
  throw new AtrisError(
    'usage',
    `${texts[0]} looks like a task id, which takes no further words; give the id alone, or put all the text in quotes.`,
  );
}
