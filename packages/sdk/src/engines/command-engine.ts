import { causeOfError, defineEngine, type Engine, failure } from '@atris/core';

// The whole output must be the notice, and begin as one. An answer that discusses limits is an answer,
// as is one that has a notice's words for its subject.
const LIMIT_NOTICE =
  /^\W*(?:error\W+)?(?:you(?:'ve|’ve| have) (?:hit|reached|exceeded) (?:your|the) (?:[\w-]+ ){0,3}(?:limit|quota)|(?:[\w-]+ ){0,2}(?:(?:usage|rate|\d+-hour|weekly) limit|quota)(?: (?:has been|was))? (?:reached|exceeded|exhausted)(?! (?:errors?|exceptions?|messages?|responses?|is|are|means|comes?)\b)|(?:you are|you're) out of (?:usage|credits))(?:\W*$|\W+\d|\b.*\b(?:try again|resets?|until|upgrade|wait|retry|for today|plan|billing)\b)/is;
const LONGEST_NOTICE = 300;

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
        end({ stdout, stderr }) {
          const said = stdout.trim() || stderr.trim();
          return said.length <= LONGEST_NOTICE && LIMIT_NOTICE.test(said) ? [failure(said, 'quota')] : [];
        },
      }),
    },
  });
}
