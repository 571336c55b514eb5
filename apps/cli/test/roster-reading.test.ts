import { fileURLToPath } from 'node:url';
import { createAtris } from '@atris/sdk';
import { createSandbox, writeFiles } from '@atris/testkit';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';

// In this process, for speed, with the CLI's own adapters.
const hostDir = fileURLToPath(new URL('..', import.meta.url));
const sandbox = createSandbox();
const atris = createAtris({ cwd: sandbox.env.TMPDIR, env: sandbox.env, hostDir });
afterAll(() => {
  atris.close();
  sandbox.dispose();
});

/** Each job of the roster as "name/kind: worker | worker", and each warning as "line: message". */
async function read(text) {
  writeFiles(sandbox.home, { '.atris/ROSTER.md': text });
  const { jobs, warnings, team } = await atris.rosters.report();
  const worker = ({ engine, model, effort, maxMinutes, prep, until, state }) =>
    [engine, model, effort, maxMinutes && `${maxMinutes}m`, prep && `prep=${prep}`, until, state === 'expired' && state]
      .filter(Boolean)
      .join(' ');
  return {
    jobs: jobs
      .filter(({ layer }) => layer === 'machine')
      .map(({ name, kind, workers }) => `${name}/${kind}: ${workers.map(worker).join(' | ')}`),
    warnings: warnings.map(({ line, message }) => `${line}: ${message}`),
    team,
  };
}

const reads = async (text, jobs, warnings = []) => {
  expect(await read(text)).toMatchObject({ jobs, warnings: warnings.map((pattern) => expect.stringMatching(pattern)) });
};

describe('a whole file', () => {
  test.each([
    [
      'capitals',
      '## REVIEW\n- Codex, Model: gpt-6-astra, Effort: HIGH, Prep: Search\n- Claude Code, Model: Sonnet 5',
      ['review/review: codex gpt-6-astra high prep=search | claude claude-sonnet-5'],
    ],
    [
      'stars and numbers',
      '## search\n2. haiku\n1) atris fast\n\n## build\n* codex\n+ cursor, model: composer-2.5',
      ['search/search: haiku | fast', 'build/build: codex | cursor composer-2.5'],
    ],
    [
      'a byte-order mark and CRLF',
      '\uFEFF## small-build\r\n- devin, model: swe-2-max\r\n- grok, model: grok 4.7 fast',
      ['small build/build: devin swe-2-max | grok grok-4.7-build-fast'],
    ],
    [
      'groups under a job',
      '## build\n### Primary\n- claude\n  model opus 5.5\n### Backups\n- grok\n  effort high',
      ['build/build: claude claude-opus-5-5 | grok high'],
    ],
    ['old Mac line ends', '## build\r- codex\r- grok\r', ['build/build: codex | grok']],
    [
      'prose and notes',
      '# Us\n> - grok\n## build\nCodex is steady, so it leads.\n- codex\nIf it is down:\n- claude code\n## Notes\n- pay for Devin in May',
      ['build/build: codex | claude'],
    ],
    [
      'comments',
      '## review <!-- new -->\n<!-- - codex -->\n- fable <!-- slow, but good\n- grok\n--> \n<!-- x --> - haiku',
      ['review/review: fable | haiku'],
    ],
    [
      'front matter and fences',
      '---\nbuild: grok\n---\n```md\n## build\n- devin\n```\n## build\n- codex\n~~~\n- agy\n~~~',
      ['build/build: codex'],
    ],
    [
      'a rule on top',
      '---\n## build\n- codex\n---\n## review\n- fable',
      ['build/build: codex', 'review/review: fable'],
    ],
    [
      'decorated headings',
      '## 1. **Build:**\n- codex\n### 🔍 Search (cheap)\n- haiku\n\nReviews\n-------\n- fable',
      ['build/build: codex', 'search/search: haiku', 'review/review: fable'],
    ],
    [
      'loose bullets',
      '##build\n-codex\n• grok\n\t- cursor\n        - [x] devin\n- ~~agy~~\n– opencode',
      ['build/build: codex | grok | cursor | devin | opencode'],
    ],
    [
      'fields on the next lines',
      '## build\n- codex,\n  effort: high\n  - model: gpt-6-sol\n- grok',
      ['build/build: codex gpt-6-sol high | grok'],
    ],
    [
      'jobs of their own',
      '## Quick fixes (like builder)\n- cursor\n## deep-review\n- fable',
      ['quick fixes/build: cursor', 'deep review/review: fable'],
    ],
    [
      'the one-line form',
      '# roster\nNote: ask first.\nbuild: opus 5.5\n- small build: devin swe-2-max, backup grok, max 20 min, until 2999-10-24',
      ['build/build: claude claude-opus-5-5', 'small build/build: devin swe-2-max 20m 2999-10-24 | grok 20m'],
    ],
  ])('with %s', (_, text, jobs) => reads(text, jobs));

  test.each([
    [
      '## review\n- codex\n\n## Reviewer\n- claude code',
      ['review/review: codex'],
      /^4: review is already set on line 1, which wins/,
    ],
    ['## docs\n- claude code', [], /^1: say what kind of job "docs" is, for example "## docs \(like build\)"/],
    ['## build review\n- codex', [], /^1: say what kind/],
    ['## build\n- codex\n\nreview: claude', ['build/build: codex'], /^4: a one-line job cannot stand inside build/],
    ['## review\nopus 5.5', ['review/review: '], /^2: .*start it with/],
    ['## build\n- codex, prep: serch', ['build/build: codex'], /^2: "serch" is no job/],
    ['# build\n- codex', [], /^1: a title sets no job/],
    ['- codex\n## build\n- grok', ['build/build: grok'], /^1: this line names a tool but sets no worker/],
    ['## build\ncodex, effort: high\n- grok', ['build/build: grok'], /^2: .*start it with "- "/],
    ['## build\n| Tool | Model |\n|---|---|\n| codex | gpt-6-sol |', ['build/build: '], /^4: this line names a tool/],
    ['## build\n- codex, prep: Builder', ['build/build: codex'], /^2: build cannot be its own prep/],
    [
      '## build\n- cursor, until oct 24',
      ['build/build: cursor expired'],
      /^2: this date has no year.*write until \d{4}-10-24\./,
    ],
  ])('%j gets one warning', (text, jobs, warning) => reads(text, jobs, [warning]));

  test('a team section is no job', async () => {
    expect(await read('## team\n- researcher: build\nJudge: claude code, model: opus 5.5\n- odd')).toEqual({
      jobs: [],
      team: [
        { member: 'researcher', job: 'build' },
        { member: 'judge', worker: { engine: 'claude', model: 'opus 5.5' } },
      ],
      warnings: [expect.stringMatching(/^4: write "<member>: <job>"/)],
    });
  });

  test('any text at all can be read, and a sound job after it is found', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        '\n',
        '\n- ',
        '\n## ',
        'build',
        'codex',
        ', ',
        'model',
        ': ',
        'until ',
        'max ',
        '(',
        ')',
        '*',
        '9',
      ),
      fc.string({ maxLength: 4 }),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
        const { jobs } = await read(`# Title\n${pieces.join('').replace(/[`~]/g, '')}\n\n## last search\n- haiku\n`);
        expect(jobs.at(-1)).toBe('last search/search: haiku');
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('a worker', () => {
  test.each([
    ['codex gpt-6-astra medium', 'codex gpt-6-astra medium'],
    ['**Codex**: `gpt-6-sol`, high.', 'codex gpt-6-sol high'],
    ['codex (model: gpt-6-sol; effort = x-high)', 'codex gpt-6-sol xhigh'],
    ['codex model gpt-6-sol effort high max 5 mins', 'codex gpt-6-sol high 5m'],
    ['codex (steady lately) — ask first, please', 'codex'],
    ['[codex](https://example.invalid), max: 1h 30m', 'codex 90m'],
    ['claude, effort: max, max: 90s', 'claude max 1.5m'],
    ['claude opus 5.5 max', 'claude claude-opus-5-5 max'],
    ['ccs, model: Opus-5.5[1m]', 'claude claude-opus-5-5[1m]'],
    ['codex, model: gpt-6-sol high', 'codex gpt-6-sol high'],
    ['Backup: codex, high effort, 20 min', 'codex high 20m'],
    ['devin (v2) (note: cheap) (until the outage ends)', 'devin'],
    ['haiku 4.5', 'claude claude-haiku-4-5-20251001'],
    ['grok 4.7', 'grok grok-4.7'],
    ['swe-2-max', 'devin swe-2-max'],
    ['gemini-3.8-flash-high', 'agy gemini-3.8-flash-high'],
    ['gemini, model: gemini-3.8-flash-high', 'agy gemini-3.8-flash-high'],
    ['opencode, model: Local/Qwen3:8b', 'opencode Local/Qwen3:8b'],
    ['devin, until Oct 24, 2999, max: 0.5 hours', 'devin 30m 2999-10-24'],
    ['devin, until: October 24th, 2999', 'devin 2999-10-24'],
    ['devin until the 2nd of Sept. 2999', 'devin 2999-09-02'],
    ['devin, until 24/10/2999', 'devin 2999-10-24'],
    ['devin, until 2999/1/2', 'devin 2999-01-02'],
    ['codex, until 2020-01-31', 'codex 2020-01-31 expired'],
  ])('%s', (line, worker) => reads(`## build\n- ${line}`, [`build/build: ${worker}`]));

  test.each([
    ['codx, model: gpt-6-sol', '"codx" is not a tool atris knows; did you mean codex\\?'],
    ['cursor, modle: composer-2.5', '"modle" is not a field; use model, effort, max, prep or until.'],
    ['cursor, max: 20', '"max: 20" needs a unit; write 20 min, 90s or 2h.'],
    ['cursor, max: 20 months', 'is not a time'],
    ['grok, until 10/11/2031', '"10/11/2031" could be October or November; write YYYY-MM-DD.'],
    ['agy, until 2031-02-30', '"2031-02-30" is not a real day.'],
    ['agy, until next week', 'is not a date'],
    ['codex, effort: huge', '"huge" is not an effort'],
    ['grok, effort: max', 'grok has no effort "max"; use low, medium, high.'],
    ['claude, model: gpt-6-sol', '"gpt-6-sol" is not a model of claude'],
    ['codex, model: a-1, model: b-2', 'gives model twice'],
    ['codex, model:', '"model" has no value'],
    ['codex, model: gpt-6-sol because it is fast', 'is more than a model'],
    ['codex (modle: gpt-6-sol)', '"modle" is not a field'],
    ['codex is slow', 'neither a model nor a field'],
    ['fable', 'fable only answers questions'],
  ])('%s is skipped alone', (line, message) =>
    reads(
      `## build\n- ${line}\n- opencode`,
      ['build/build: opencode'],
      [new RegExp(`^2: .*${message}.* build skips this worker\\.$`)],
    ),
  );
});

test('workers past the limit of a job are skipped, with one warning', async () => {
  const { jobs, warnings } = await read(`## build\n${'- codex\n'.repeat(20_000)}`);
  expect([jobs[0].split(' | ').length, warnings]).toEqual([64, [expect.stringContaining('at most 64 workers')]]);
});
