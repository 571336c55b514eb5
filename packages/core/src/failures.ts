import type { EngineEvent, FailureStatus, RetryCause } from './schemas.ts';

// A bare number may be a line number or a port, so a status counts only next to a word that says what it is.
const status = (codes: string): string => `(?:status|code|error|http)\\W{0,4}(?:${codes})\\b|\\((?:${codes})\\)`;

// Quota comes first: some vendors report a spent account with a 403 or a word such as "forbidden".
const SIGNS: readonly [RetryCause, string][] = [
  [
    'quota',
    `${status('402|429')}|rate.?limit|usage limit|too many requests|quota|resource.exhausted|out of (?:usage|credits)|credits? balance`,
  ],
  [
    'auth',
    `${status('401')}|unauthori[sz]ed|unauthenticated|authentication|(?:invalid|incorrect|missing).api.?key|api key not valid|not (?:logged|signed) in|not authenticated`,
  ],
  ['server', `${status('5\\d\\d')}|overloaded|internal server error|service unavailable|bad gateway`],
  [
    'connection',
    'econn(?:refused|reset)|enotfound|eai_again|etimedout|enetunreach|connection (?:refused|failed|reset|closed|error)|fetch[ _]failed|waiting for network|(?:unable to|cannot) connect|error sending request|stream disconnected|socket (?:hang up|connection was closed)',
  ],
];

/** The kind of outage that an error message describes. Never pass it an answer: answers may discuss outages. */
export function causeOfError(message: string): RetryCause | undefined {
  return SIGNS.find(([, pattern]) => new RegExp(pattern, 'i').test(message))?.[0];
}

export function causeOfHttpStatus(code: number): RetryCause | undefined {
  if (code === 401 || code === 403) return 'auth';
  if (code === 402 || code === 429) return 'quota';
  return code >= 500 ? 'server' : undefined;
}

export function statusOfCause(cause: RetryCause | undefined): FailureStatus {
  return cause === 'connection' || cause === 'server' ? 'unavailable' : (cause ?? 'failed');
}

/** The `failed` event for an error message, with the status that its cause implies. */
export function failure(message: string, cause: RetryCause | undefined = causeOfError(message)): EngineEvent {
  return { type: 'failed', status: statusOfCause(cause), message };
}
