import { expect, test } from 'vitest';
import { setUp } from './support.ts';

const PROJECT = {
  'auth/session.ts': `// Add the user to the page. Expired cookies are rotated.
    export function refreshToken() {}
    export function add() {}
    export function logout() {}`,
  'pay/billing.ts': '// Shows an error on the page.\nexport const rate = 1;',
  ...Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`locale/${at}.po`, 'msgid "Billing"'])),
  ...Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`ui/view${at}.ts`, '// The page has a button.'])),
};

test.each([
  ['tidy auth/session.ts', 'auth/session.ts'],
  ['refreshToken is slow', 'auth/session.ts'],
  ['`add` is slow', 'auth/session.ts'],
  ['logout is slow', 'auth/session.ts'],
  ['fix the billing', 'pay/billing.ts'],
  ['rotate expired cookies sooner', 'auth/session.ts'],
])('"%s" is a strong match for one file', async (query, path) => {
  const { files } = await setUp(PROJECT).search(query);
  expect(files.filter(({ isStrong }) => isStrong).map((file) => file.path)).toEqual([path]);
});

test.each(['Add a user', 'the page button', 'show an error', 'a recipe for oatmeal cookies with raisins'])(
  '"%s" finds files, none of them strong',
  async (query) => {
    const { files } = await setUp(PROJECT).search(query);
    expect(new Set(files.map(({ isStrong }) => isStrong))).toEqual(new Set([false]));
  },
);
