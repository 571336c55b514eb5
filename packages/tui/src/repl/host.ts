import type { Atris, Conversation } from '@atris/sdk';

export interface CommandInfo {
  /** Without the slash. It may have two words. */
  name: string;
  description: string;
  hint?: string;
}

/** What the REPL is handed by the program that starts it. */
export interface ReplHost {
  atris: Atris;
  conversation: Conversation;
  version: string;
  cliCommands: readonly CommandInfo[];
  /** Runs one of those on the terminal, which is its own until it ends. */
  runCli(words: readonly string[]): Promise<void>;
}
