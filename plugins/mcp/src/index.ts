import { Command } from '@oclif/core';

class Mcp extends Command {
  static override summary = 'Offer atris to another agent, as MCP tools over stdio.';
  static override description = 'It works in the folder where it starts, and stops its work when the client goes.';
  static override examples = ['<%= config.bin %> mcp'];

  async run(): Promise<void> {
    await this.parse(Mcp);
    // Loaded on demand, because help reads this file too.
    const { serveOverStdio } = await import('./stdio.ts');
    await serveOverStdio({ hostDir: this.config.root, version: this.config.version });
  }
}

export const commands: Record<string, Command.Class> = { mcp: Mcp };
