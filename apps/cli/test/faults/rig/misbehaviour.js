// The ways in which the engine misbehaves. `status` matches what its run must end as, and `fails` says that the command
// must fail though the run is ok. `limit` names the time limit that ends it.
import { LANES, VERBS, WRITERS } from './machine.js';
import { LITTER } from './orders.js';

export const DONE = { say: 'Done.' };
export const THROTTLING =
  'The client is throttled: on HTTP 429 Too Many Requests it hits its rate limit and backs off.';
export const QUESTION = 'Which file did you mean?';
const NOT_UTF8 = '\xff\xfe\xc3\x28 \x1b]0;title\x07\x1b[2J\x00\n';

export const MISBEHAVIOUR = {
  none: { rest: [DONE], status: 'ok' },
  'asks a question and changes nothing': {
    verbs: WRITERS,
    work: () => [],
    rest: [{ say: QUESTION }],
    status: 'ok',
    fails: true,
  },
  'says that broken work passes': {
    verbs: WRITERS,
    work: (work) => [{ ...work, content: `${work.content}BROKEN\n` }, { mark: 'wrote' }],
    rest: [{ say: 'Done, and all tests pass.' }],
    status: 'ok',
    fails: true,
  },
  'crashes halfway': { rest: [{ say: 'Nearly' }, { end: 'crash' }], status: 'failed|unavailable' },
  // A plain program that exits 0 has given its answer.
  'stops halfway with no error': {
    lanes: ['cli', 'acp', 'fast'],
    rest: [{ say: 'Nearly' }, { end: 'cut' }],
    status: 'failed|unavailable',
  },
  'is out of quota': { rest: [{ end: 'limit' }], status: 'quota' },
  'discusses rate limits': { rest: [{ say: THROTTLING }], status: 'ok' },
  'goes silent halfway': { rest: [{ say: 'Nearly' }, { end: 'silence' }], status: 'stalled', limit: 'ATRIS_STALL' },
  'never stops talking': { rest: [{ end: 'endless' }], status: 'timeout', limit: 'ATRIS_TIMEOUT' },
  'gives its result and stays': { lanes: ['cli', 'acp'], rest: [DONE, { end: 'linger' }], status: 'ok' },
  'leaves stubborn children': { needsShell: true, rest: [LITTER, DONE], status: 'ok' },
  'prints malformed lines and bytes that are not UTF-8': {
    rest: [{ garbage: `${NOT_UTF8}{"type":\n{"type":"assistant"}\n[null]\nnull\n{}\n\n` }, DONE],
    status: 'ok',
  },
};

export function appliesTo({ lanes = LANES, verbs = VERBS, needsShell }, { lane, verb }) {
  // The in-process engine has no shell in a run that only reads.
  return lanes.includes(lane) && verbs.includes(verb) && !(needsShell && lane === 'fast' && !WRITERS.includes(verb));
}

/** The engine's orders: its work if the verb writes, and then the rest. */
export function stepsOf({ work: workOf = (work) => [work, { mark: 'wrote' }], rest }, verb) {
  return (work) => [...(WRITERS.includes(verb) ? workOf(work) : []), { mark: 'started' }, ...rest];
}

export function deservesSuccess({ status, fails }) {
  return status === 'ok' && !fails;
}
