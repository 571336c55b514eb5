import { describe, expect, test } from 'vitest';
import { assessPrompt, floorOfFiles, isSingleGoal } from '../src/heuristics/index.ts';

const files = (count: number) => Array.from({ length: count }, (_, index) => `src/part${index}.ts`).join(' ');
const fenced = (body: string) => `\n\`\`\`\n${body}\n\`\`\`\n`;

test.each([
  ["what's the flag for verbose mode?", 'simple', false],
  ['explain how retries work', 'simple', false],
  ['thanks', 'simple', false],
  ['can you explain the cache?', 'simple', false],
  ['how do I add a route and update the nav?', 'simple', false],
  ['sort is stable, right?', 'simple', false],
  [`what does this do?${fenced('delete everything\nadd 1')}`, 'simple', false],
  ['can you add a test?', 'task', true],
  ['thanks! now rename it', 'task', true],
  ['explain the parser and then fix it', 'task', true],
  ['fix the title, do not change anything else', 'task', true],
  ["write up the options here, don't change any code", 'task', false],
  ['run the tests', 'task', false],
  ['review this', 'task', false],
  ['investigate why', 'task', false],
  ['why is the build failing?', 'task', false],
  ['when I click save nothing happens', 'task', false],
  ['', 'task', false],
])('%j is %s, and wants a change: %s', (prompt, kind, wantsChange) => {
  expect(assessPrompt(prompt)).toMatchObject({ kind, wantsChange });
});

describe('the floor', () => {
  test.each([
    ['fix authentication', 'auth'],
    ['tidy up verifyJWTClaims', 'auth'],
    ['simplify src/auth/index.ts', 'auth'],
    ["users can see each other's orders", 'auth'],
    ['customers were charged twice', 'billing'],
    ['the cart total is off by a cent', 'billing'],
    ['there is a race condition in the worker', 'security'],
    ['the GitHub token is printed in CI logs', 'security'],
    ['squash the migrations', 'migration'],
    ['add a column to the users table', 'migration'],
    ['Stripe sends the event twice. That has been so since Monday at least. The fix is on a git branch.', 'billing'],
    ['write a migration for the settings page', 'migration'],
    ['break up the monolith', 'architecture'],
    ['restructure the backend', 'architecture'],
    [`fix this${fenced('Error: jwt expired')}`, 'auth'],
  ])('%j is %s', (prompt, area) => {
    expect(assessPrompt(prompt)).toMatchObject({ floor: { area }, tier: 'precise' });
  });

  test.each([
    'show the author in the authoring view',
    'the tokenizer drops LLM tokens',
    'attach to the tmux session',
    'parse the Billboard chart',
    'build for the arm64 CPU architecture',
    'give the menu an ARIA role',
    'chmod the script to fix its file permissions',
    'use a hash map',
    'drop the event subscription',
    'show the battery charge',
    'git checkout main',
    'add credits to the README',
    `The progress bar jumps back to zero when the window is resized. Keep it steady.${fenced('GET /login 200')}`,
  ])('%j has none', (prompt) => {
    expect(assessPrompt(prompt).floor).toBeUndefined();
  });

  test.each([
    ['src/auth/index.ts', 'auth'],
    ['src\\LoginController.java', 'auth'],
    ['db/migrate/001_init.rb', 'migration'],
    ['billing_service.py', 'billing'],
    ['lib/csrf.go', 'security'],
    ['AUTHORS', undefined],
    ['src/author.ts', undefined],
    ['tokenizer.py', undefined],
    ['docs/auth.md', undefined],
    ['SECURITY.md', undefined],
    ['src/auth/login.test.ts', undefined],
    ['tests/test_billing.py', undefined],
  ])('the path %s is %s', (path, area) => {
    expect(floorOfFiles(['src/main.ts', path])).toEqual(area && { area, evidence: path });
  });
});

test.each([
  ['rename the password field', 'precise', 'auth work (password)'],
  [`format ${files(8)}`, 'precise', 'names 8 files'],
  [`format ${files(7)}`, 'balanced', 'names 7 files'],
  [`format ${files(4)}`, 'balanced', 'names 4 files'],
  [`format ${files(3)} ${files(3)}`, 'fast', 'mechanical change (format)'],
  ['debug the rename', 'balanced', 'design or debugging (debug)'],
  ['x'.repeat(59), 'fast', 'short prompt'],
  ['x'.repeat(60), 'balanced', 'ordinary request'],
])('%j goes to the %s tier', (prompt, tier, reason) => {
  expect(assessPrompt(prompt)).toMatchObject({ tier, reason });
});

test('the queries are the paths, identifiers and quoted strings, at most 8', () => {
  const prompt = `Don't let parseArgs() in src/cli.ts print "no input" for \`--all\`, e.g. past MAX_SIZE. See https://a.example/b/c.`;
  expect(assessPrompt(prompt).contextQueries).toEqual(['parseArgs', 'src/cli.ts', 'no input', '--all', 'MAX_SIZE']);
  expect(assessPrompt(files(12)).contextQueries).toEqual(files(8).split(' '));
});

test('a vague prompt is less complete, and a broad one more complex', () => {
  const vague = assessPrompt('it is broken');
  const exact = assessPrompt('fix the typo in src/cli.ts');
  expect(vague.missing).toEqual(expect.arrayContaining(['no file or symbol named', 'no error or steps to reproduce']));
  expect(exact.missing).toEqual([]);
  expect(vague.completeness).toBeLessThan(exact.completeness);
  expect(assessPrompt('refactor billing across the codebase').complexity).toBeGreaterThan(exact.complexity + 40);
});

test.each([
  ['add a test for src/a.ts.', true],
  ['fix the android build', true],
  ['x'.repeat(120), true],
  ['x'.repeat(121), false],
  ['add a test and run it', false],
  ['add a test, run it', false],
  ['Add a test. Run it', false],
  ['update each package', false],
  ['fix both', false],
  ['- one\n- two', false],
  ['1) lint 2) build', false],
  [' ', false],
])('%j is a single goal: %s', (prompt, expected) => {
  expect(isSingleGoal(prompt)).toBe(expected);
});

test('a prompt of 8 MB is read at its head and its tail', () => {
  const log = fenced('GET /index 200\n'.repeat(8e6 / 15));
  for (const prompt of [`fix the refund in pay.ts${log}`, `${log}fix the refund in pay.ts`]) {
    expect(assessPrompt(prompt)).toMatchObject({ wantsChange: true, floor: { area: 'billing' } });
  }
});
