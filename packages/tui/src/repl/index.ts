import type { ReplHost } from './host.ts';
import { Repl } from './repl.ts';

export type { CommandInfo, ReplHost } from './host.ts';

/** Returns when the person leaves. After a crash it rejects, with the terminal as it was found. */
export async function startRepl(host: ReplHost): Promise<void> {
  const repl = new Repl(host);
  const leave = (): void => repl.leave();
  // While a command has the terminal, Ctrl-C is meant for that.
  process.on('SIGINT', () => repl.terminal.isHeld && leave());
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, leave);
  process.stdin.on('end', leave).on('error', leave);
  const crash = new Promise<never>((_, reject) => process.once('uncaughtException', reject));
  try {
    await Promise.race([repl.run(), crash]);
  } finally {
    repl.leave();
    repl.terminal.release();
  }
}
