import { type Command, type Ending, supervise } from './supervise.ts';
import { Tail } from './tail.ts';

const CAPTURE_LIMIT = 4 * 1024 * 1024;

export interface Captured extends Ending {
  stdout: string;
  stderr: string;
}

/** Supervises a command whose output is wanted as a whole. Only the last 4 MB of each stream are kept. */
export async function capture(command: Command): Promise<Captured> {
  const tails = { stdout: new Tail(CAPTURE_LIMIT), stderr: new Tail(CAPTURE_LIMIT) };
  const ending = await supervise(command, (stream, text) => tails[stream].push(text)).ended;
  return { ...ending, stdout: tails.stdout.text, stderr: tails.stderr.text };
}
