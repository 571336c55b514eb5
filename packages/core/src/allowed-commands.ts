import type { AllowedCommand } from './schemas.ts';

// An argument holds nothing that the shell would run, expand or redirect.
const ARGUMENT = String.raw`(?:[^\s;&|<>$\x60()'"\\]|'[^'\n]*'|"[^"$\x60\\\n]*")+`;
const SEPARATOR = String.raw` *(?:&&|\|\||[;|]) *`;

/** The source of a regular expression that matches a whole command line of allowed commands, alone or chained. */
export function allowedCommandPattern(commands: readonly AllowedCommand[]): string {
  const choices = commands.map(({ command, anyArguments }) => {
    const literal = command.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return anyArguments ? `${literal}(?: +${ARGUMENT})*` : literal;
  });
  const one = `(?:${choices.join('|') || '(?!)'})(?: 2>&1)?`;
  return `^${one}(?:${SEPARATOR}${one})*$`;
}

/** For a model to read. */
export function describeAllowedCommand({ command, anyArguments }: AllowedCommand): string {
  return anyArguments ? `${command} [arguments]` : command;
}

/** One word for a POSIX shell, in quotes only where it needs them. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
