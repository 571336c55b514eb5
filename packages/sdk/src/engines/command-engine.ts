import { causeOfError, defineEngine, type Engine } from '@atris/core';
import { limitIn } from './limit-notice.ts';

/** Any program as an engine: it starts in the work folder, reads the prompt on stdin and answers on stdout. */
export function commandEngine(id: string, [binary = '', ...args]: readonly string[], enforcesReadOnly = false): Engine {
  return defineEngine({
    id,
    title: 'Command from the machine settings',
    abilities: { enforcesReadOnly, shell: 'unrestricted' },
    takesNoModel: true,
    cli: {
      binary,
      // An unknown program might take `--version` for a prompt, and spend money on it.
      version: async () => null,
      output: 'text',
      invoke: ({ prompt }) => ({ args, stdin: prompt }),
      createReader: () => ({
        stderr(line) {
          const cause = /\b(?:retrying|reconnecting)\b/i.test(line) && causeOfError(line);
          return cause ? [{ type: 'retry', cause, message: line }] : [];
        },
        end: ({ stdout, stderr }) => limitIn(stdout.trim() || stderr.trim()),
      }),
    },
  });
}
