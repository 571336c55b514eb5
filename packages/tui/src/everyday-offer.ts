import { createInterface } from 'node:readline/promises';
import type { LiveView } from './live-view.ts';

/** Asks at the terminal. With nobody there, it says how to accept later and returns `undefined`. */
export async function offerEverydayCommands(
  commands: readonly string[],
  view: LiveView,
  cancel: AbortController,
): Promise<boolean | undefined> {
  view.clear();
  view.print(
    `The engine may run the check. It works better with this project's everyday commands too, with any arguments:\n  ${commands.join(', ')}`,
  );
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    view.print('To allow them in this project: atris trust --everyday');
    return undefined;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // The question takes the terminal's keys, Ctrl-C and Ctrl-D among them.
  terminal.on('SIGINT', () => cancel.abort());
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  try {
    const reply = await Promise.race([
      terminal.question('Allow them in this project from now on? [y/N] ', { signal: cancel.signal }),
      closed,
    ]);
    return /^\s*y(es)?\s*$/i.test(reply);
  } finally {
    terminal.close();
  }
}
