// opencode's rules see only the programs in a command line. They miss `> file`, `a && b > file` and `export X=y`.
import { type AllowedCommand, allowedCommandPattern, describeAllowedCommand } from '@atris/core';

export const REFUSAL = 'Only these commands may run';

/** The source of an opencode plugin that checks the whole line. */
export function guardPlugin(commands: readonly AllowedCommand[]): string {
  const list = commands.map(describeAllowedCommand);
  return `export default async () => ({
  async 'tool.execute.before'({ tool }, { args }) {
    if (tool === 'bash' && !new RegExp(${JSON.stringify(allowedCommandPattern(commands))}).test(args.command.trim())) {
      throw new Error(${JSON.stringify(`${REFUSAL}: ${list.join(', ')}`)});
    }
  },
});
`;
}
