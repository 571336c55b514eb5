import { expect, test } from 'vitest';
import { resetTimeIn } from '../src/reset-time.ts';

const NOW = Date.parse('2031-10-24T12:00:00Z');
const local = (...parts) => new Date(...parts).toISOString();

test.each([
  ['Individual quota reached. Resets in 2h26m13s.', '2031-10-24T14:26:13.000Z'],
  ['Try again in 2 days, 3 hours and 5 minutes.', '2031-10-26T15:05:00.000Z'],
  ['Your limit will reset in 12 minutes', '2031-10-24T12:12:00.000Z'],
  ['Please retry in 1.5s', '2031-10-24T12:00:01.500Z'],
  ['Retry later. It resets at 2031-10-25T00:00:00Z', '2031-10-25T00:00:00.000Z'],
  ["You've hit your limit · resets 3pm (America/New_York)", '2031-10-24T19:00:00.000Z'],
  ['resets 9:30am (UTC)', '2031-10-25T09:30:00.000Z'],
  ['or try again at Oct 27th, 2031 5:14 PM.', local(2031, 9, 27, 17, 14)],
  [`Usage limit reached|${NOW / 1000 + 60}`, '2031-10-24T12:01:00.000Z'],
  ['Try again later.', undefined],
  ['exceeded retry limit, last status: 429', undefined],
  ['resets in 3 months', undefined],
  ['resets at 2020-01-01T00:00:00Z', undefined],
  ['resets 3pm (Nowhere/Else)', undefined],
])('%s', (message, expected) => {
  const time = resetTimeIn(message, NOW);
  expect(time && new Date(time).toISOString()).toBe(expected);
});
