const DAY_MS = 86_400_000;
// A monthly allowance is the longest that vendors have. Anything later is a misreading.
const LATEST_MS = 32 * DAY_MS;
const UNIT_MS: Record<string, number> = { d: DAY_MS, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

const CUE = /(?:try again|retry|resets?|available again|until)\b[\s:-]*(?:in|after|at|on)?[\s:]*(?=([^\n]{1,80}))/gi;
const SPAN = /(\d+(?:\.\d+)?) ?(ms|d|h|m|s)(?:ays?|ours?|rs?|inutes?|ins?|econds?|ecs?)?(?![a-z])(?:,? ?(?:and )?)/giy;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::[\d.]+)?(?:Z|[+-]\d\d:?\d\d)?/;
const CLOCK_TIME =
  /^(?:([a-z]{3})[a-z]* (\d{1,2})(?:st|nd|rd|th)?(?:,? (\d{4}))?,? (?:at )?)?(\d{1,2})(?=:\d\d| ?[ap]m)(?::(\d\d))? ?([ap]m)?(?: ?\(?(UTC|\w+\/[\w/]+))?/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** When a vendor's limit message says that the limit lifts, in milliseconds since the epoch. */
export function resetTimeIn(message: string, now: number): number | undefined {
  const epoch = /\|(\d{10})\b/.exec(message)?.[1];
  const times = [
    epoch ? Number(epoch) * 1000 : undefined,
    ...[...message.matchAll(CUE)].map(
      ([, rest = '']) => afterSpan(rest, now) ?? atIsoTime(rest) ?? atClockTime(rest, now),
    ),
  ];
  return times.find((time) => time !== undefined && time > now && time - now <= LATEST_MS);
}

function afterSpan(text: string, now: number): number | undefined {
  const parts = [...text.matchAll(SPAN)].map(
    ([, amount, unit = '']) => Number(amount) * (UNIT_MS[unit.toLowerCase()] ?? 0),
  );
  return parts.length > 0 ? Math.ceil(parts.reduce((sum, part) => sum + part, now)) : undefined;
}

function atIsoTime(text: string): number | undefined {
  return Date.parse(ISO_TIME.exec(text)?.[0] ?? '') || undefined;
}

/** The next time that the clock shows this, in the named zone or else the machine's. */
function atClockTime(text: string, now: number): number | undefined {
  const [, month, day, year, hour, minute = 0, half, zone] = CLOCK_TIME.exec(text) ?? [];
  const offset = hour === undefined ? undefined : zoneOffset(zone, now);
  if (offset === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const today = new Date(now + offset);
  const candidates = [0, 1].map((next) =>
    month
      ? Date.UTC(
          Number(year ?? today.getUTCFullYear() + next),
          MONTHS.indexOf(month.toLowerCase()),
          Number(day),
          hours,
          Number(minute),
        )
      : Date.UTC(today.getUTCFullYear(), today.getUTCMonth(), today.getUTCDate() + next, hours, Number(minute)),
  );
  return candidates.map((wallClock) => wallClock - offset).find((time) => time > now);
}

function zoneOffset(timeZone: string | undefined, now: number): number | undefined {
  try {
    const name = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(now);
    const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? [];
    return Number(`${sign}${Number(hours) * 60 + Number(minutes)}`) * 60_000;
  } catch {
    // Not a zone that this machine knows.
    return undefined;
  }
}
