import { Help } from '@oclif/core';

/** Lists every command on the first page. oclif's own page hides those under a topic, and repeats the rest. */
export class FlatHelp extends Help {
  protected override async showRootHelp(): Promise<void> {
    this.log(`${this.formatRoot()}\n`);
    this.log(
      `${this.formatCommands(this.sortedCommands.filter(({ id, hiddenAliases }) => !hiddenAliases?.includes(id)))}\n`,
    );
    this.log(`New here? Try: ${this.config.bin} demo`);
  }
}
