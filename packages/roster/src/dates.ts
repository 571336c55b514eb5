import { localDay } from '@atris/selector';
import { Unreadable } from './tools.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const FILLER = /^(?:of|the|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)$/;

export interface EndDate {
  /** YYYY-MM-DD, or `unknown` when there was no year. */
  until: string;
  warning?: string;
}

export function readDate(text: string, now: number): EndDate {
  const words = text
    .toLowerCase()
    .split(/[\s,./-]+/)
    .filter((word) => word && !FILLER.test(word));
  const parts = words.map((word) => word.replace(/(?<=\d)(?:st|nd|rd|th)$/, ''));
  const monthOf = (word: string): number =>
    word.length >= 3 ? MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1 : 0;
  const [named, ...moreNames] = parts.filter((part) => !/^\d+$/.test(part)).map(monthOf);
  const [year, ...moreYears] = parts.filter((part) => /^\d{4}$/.test(part));
  const small = parts.filter((part) => /^\d{1,2}$/.test(part)).map(Number);
  const isComplete = small.length === (named ? 1 : 2) && parts.length === (year ? 3 : 2);
  if (named === 0 || moreNames.length > 0 || moreYears.length > 0 || !isComplete || !(year || named)) {
    throw new Unreadable(`"${text}" is not a date that atris reads; write YYYY-MM-DD.`);
  }

  let [month = 0, day = 0] = named ? [named, ...small] : small;
  if (!named && parts[0] !== year) {
    if (month <= 12 && day <= 12 && month !== day && month * day > 0) {
      throw new Unreadable(`"${text}" could be ${MONTHS[month - 1]} or ${MONTHS[day - 1]}; write YYYY-MM-DD.`);
    }
    if (month > 12) [month, day] = [day, month];
  }

  const thisYear = new Date(now).getFullYear();
  // Eight years always hold a 29 February.
  const years = year ? [Number(year)] : Array.from({ length: 9 }, (_, ahead) => thisYear + ahead);
  const until = years.flatMap((each) => realDay(each, month, day) ?? []).find((date) => year || date >= localDay(now));
  if (!until) throw new Unreadable(`"${text}" is not a real day.`);
  if (year) return { until };
  return { until: 'unknown', warning: `this date has no year, so the worker counts as expired; write until ${until}.` };
}

function realDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}
