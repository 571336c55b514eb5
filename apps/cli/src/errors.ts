import { AtrisError, asDiskFault, isAtrisError, messageOf } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import { inert } from '@atris/tui';
import { Errors } from '@oclif/core';
import { asPathFault } from './path-faults.ts';

const HOW_TO_GIVE_WORK = 'To give work, use `atris do "<prompt>"`, or `atris ask` for a question.';

/** Shows an error as one message with no stack, and sets the exit code. */
export function reportError(thrown: unknown): AtrisError {
  const error = asAtrisError(thrown);
  process.exitCode = error.exitCode;
  process.stderr.write(`atris: ${inert(error.message)}\n`);
  if (process.env.ATRIS_DEBUG && thrown instanceof Error) process.stderr.write(`${inert(String(thrown.stack))}\n`);
  return error;
}

export function errorDocument({ code, message }: AtrisError): object {
  return { error: { code, message } };
}

let outputWasLost = false;

export function reportLostOutput(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || outputWasLost) return;
  outputWasLost = true;
  process.stderr.write(
    `atris: Cannot write to stdout (${error.message}); \`atris runs show\` has the answer of a run.\n`,
  );
  process.once('exit', () => {
    process.exitCode = 1;
  });
}

function asAtrisError(error: unknown): AtrisError {
  if (isAtrisError(error)) return error;
  // Plugins bring their own copy of oclif, so its errors are told by their shape.
  if (error instanceof Error && 'oclif' in error) return new AtrisError('usage', oneSentence(error.message));
  if (error instanceof Error && error.name === 'AbortError') return new AtrisError('cancelled', 'Cancelled.');
  return (
    asDiskFault(error) ??
    asPathFault(error) ??
    new AtrisError('failed', `${messageOf(error)} (ATRIS_DEBUG=1 shows where.)`)
  );
}

export function unknownCommand(error: unknown, ids: readonly string[]): AtrisError | undefined {
  const typed =
    error instanceof Errors.CLIError && /^command (.*) not found\.?$/is.exec(error.message)?.[1]?.split(':');
  if (!typed) return undefined;
  const [first = '', second = ''] = typed;
  const isTopic = ids.some((id) => id.startsWith(`${first}:`));
  const name = isTopic ? `${first} ${second}` : first;
  if (ids.includes(`${first}:${second}`))
    return new AtrisError('usage', `"${name}" takes no further words; see \`atris ${name} --help\`.`);
  const isProse = !isTopic && (first.includes(' ') || typed.length > 2);
  const nearest = didYouMean(
    name,
    ids.map((id) => id.replace(':', ' ')),
  );
  const help = ` \`atris ${isTopic ? `${first} ` : ''}--help\` lists the commands.`;
  const hint = isProse ? `${nearest} ${HOW_TO_GIVE_WORK}` : nearest || help;
  return new AtrisError('usage', `There is no command "${name.slice(0, 60)}".${hint}`);
}

export function unknownFlag(error: unknown, known: readonly string[]): AtrisError | undefined {
  const typed = error instanceof Errors.CLIError && /^Nonexistent flags?: ([^,=\n]*)/.exec(error.message)?.[1];
  if (!typed) return undefined;
  const hint =
    didYouMean(
      typed,
      known.map((name) => `--${name}`),
    ) || ' Put -- before text that starts with a dash; --help lists the flags.';
  return new AtrisError('usage', `There is no flag ${typed.slice(0, 60)}.${hint}`);
}

function oneSentence(oclifMessage: string): string {
  return `${oclifMessage
    .replace(/\s*See more help with --help/g, '')
    .replace(/^Missing 1 required arg:\n(\w+).*/s, 'The $1 is missing')
    .replace(/\s+/g, ' ')
    .replace(/\.?$/, '')}; see --help.`;
}
