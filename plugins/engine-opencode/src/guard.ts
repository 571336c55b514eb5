// opencode's rules see only the programs in a command line. They miss `> file`, `a && b > file` and `export X=y`.
import type { AllowedCommand } from '@atris/core';

export const REFUSAL = 'Only these commands may run';

// An argument holds nothing that the shell would run, expand or redirect.
const ARGUMENT = String.raw`(?:[^\s;&|<>$\x60()'"\\]|'[^'\n]*'|"[^"$\x60\\\n]*")+`;
const SEPARATOR = String.raw` *(?:&&|\|\||[;|]) *`;

/** The source of an opencode plugin that checks the whole line. */
export function guardPlugin(commands: readonly AllowedCommand[]): string {
  const list = commands.map(({ command, anyArguments }) => (anyArguments ? `${command} [arguments]` : command));
  return `export default async () => ({
  async 'tool.execute.before'({ tool }, { args }) {
    if (tool === 'bash' && !new RegExp(${JSON.stringify(commandPattern(commands))}).test(args.command.trim())) {
      throw new Error(${JSON.stringify(`${REFUSAL}: ${list.join(', ')}`)});
    }
  },
});
`;
}

/** Matches the allowed commands, alone or chained. */
function commandPattern(commands: readonly AllowedCommand[]): string {
  const choices = commands.map(({ command, anyArguments }) => {
    const literal = command.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return anyArguments ? `${literal}(?: +${ARGUMENT})*` : literal;
  });
  const one = `(?:${choices.join('|')})(?: 2>&1)?`;
  return `^${one}(?:${SEPARATOR}${one})*$`;
}
