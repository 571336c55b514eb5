import { type AcpReader, type EngineEvent, failure } from '@atris/core';

// The whole output must be the notice, and begin as one. An answer that discusses limits is an answer,
// as is one that has a notice's words for its subject.
const LIMIT_NOTICE =
  /^\W*(?:error\W+)?(?:you(?:'ve|’ve| have) (?:hit|reached|exceeded) (?:your|the) (?:[\w-]+ ){0,3}(?:limit|quota)|(?:[\w-]+ ){0,2}(?:(?:usage|rate|\d+-hour|weekly) limit|quota)(?: (?:has been|was))? (?:reached|exceeded|exhausted)(?! (?:errors?|exceptions?|messages?|responses?|is|are|means|comes?)\b)|(?<=error\W+)(?:HTTP )?429\W+too many requests|(?:you are|you're) out of (?:usage|credits))(?:\W*$|\W+\d|\b.*\b(?:try again|resets?|until|upgrade|wait|retry|for today|plan|billing)\b)/is;
const LONGEST_NOTICE = 300;

/** The failure, if all that a program said is a usage-limit notice. */
export function limitIn(said: string): EngineEvent[] {
  return said.length <= LONGEST_NOTICE && LIMIT_NOTICE.test(said) ? [failure(said.trim(), 'quota')] : [];
}

/** For an unknown ACP agent, which may give such a notice as its answer and end the turn as usual. */
export function createLimitReader(): AcpReader {
  let said = '';
  return {
    update(_, standard) {
      for (const event of standard) if (event.type === 'text' && said.length <= LONGEST_NOTICE) said += event.text;
      return standard;
    },
    result(_, standard) {
      const [limit] = limitIn(said);
      return standard.map((event) => (limit && event.type === 'finished' ? limit : event));
    },
  };
}
