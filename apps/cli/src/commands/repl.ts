import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TurnResult } from '@atris/sdk';
import type { CommandInfo } from '@atris/tui/repl';
import { Flags } from '@oclif/core';
import { HOST_DIR } from '../host.ts';
import { readPrompt } from '../prompt-input.ts';
import { turnFlags, turnOptionsOf } from '../turn-flags.ts';
import { turnFailure, WorkCommand } from '../work-command.ts';

export default class Repl extends WorkCommand {
  static override summary =
    'Open a conversation in which any engine can take the next turn. This is what bare `atris` does.';
  static override description =
    'The default mode here is ask. With no terminal, stdin is the prompt of one turn, as for `atris do`.';
  static override flags = {
    ...turnFlags,
    'confirm-scope': Flags.boolean({ allowNo: true, summary: 'Show each turn for review before it runs.' }),
  };

  protected override failureDocument = turnFailure;

  async run(): Promise<TurnResult | undefined> {
    const { flags } = await this.parse(Repl);
    const options = turnOptionsOf(flags);
    if (!process.stdin.isTTY || !process.stdout.isTTY || this.jsonEnabled()) {
      const prompt = process.stdin.isTTY ? '' : await readPrompt(['-']);
      if (prompt.trim() || this.argv.length > 0) return this.do(prompt, options);
      await this.#runCli(['--help']);
      return undefined;
    }
    const atris = await this.atris();
    // A bundle of its own, so that no other command loads Ink.
    const [{ startRepl }, conversation] = await Promise.all([
      import(pathToFileURL(join(HOST_DIR, 'dist/repl.js')).href) as Promise<typeof import('@atris/tui/repl')>,
      atris.converse({ ...options, confirmScope: flags['confirm-scope'] }),
    ]);
    await startRepl({
      atris,
      conversation,
      version: this.config.version,
      cliCommands: this.#cliCommands(),
      runCli: this.#runCli,
    });
    return undefined;
  }

  #cliCommands(): CommandInfo[] {
    const offered = this.config.commands.filter(
      ({ id, hidden, hiddenAliases }) => !hidden && id !== this.id && !hiddenAliases.includes(id),
    );
    const commands = offered.map(({ id, summary = '' }) => ({ name: id.replaceAll(':', ' '), description: summary }));
    // Without its own entry, Enter after `/skill` would run the first suggestion, `/skill install`.
    const topics = this.config.topics.filter(
      ({ name, hidden }) => !hidden && offered.some(({ id }) => id.startsWith(`${name}:`)),
    );
    return [
      ...commands,
      ...topics.map(({ name, description = '' }) => ({ name: name.replaceAll(':', ' '), description })),
    ];
  }

  async #runCli(words: readonly string[]): Promise<void> {
    await once(spawn(process.execPath, [join(HOST_DIR, 'bin/run.cjs'), ...words], { stdio: 'inherit' }), 'close');
  }
}
