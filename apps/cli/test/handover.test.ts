import { describe, expect, test } from 'vitest';
import { FIX, setUp } from './support.ts';

const MINUTE = 60_000;
const QUOTA = 'echo "429 Too Many Requests" >&2; exit 1';

/** Engines from shell scripts, and a roster. Each engine notes its calls and keeps its last prompt. */
function withTeam(scripts, roster = `## search\n- lead\n- backup\n## build\n- lead\n- backup\n`) {
  const machine = setUp();
  const define = (id, script) =>
    machine.engine(`cat > "$OUT/prompt-${id}"; echo ${id} >> "$OUT/calls"; ${script}`, { id });
  for (const [id, script] of Object.entries(scripts)) define(id, script);
  machine.repo.commit({ 'atris/ROSTER.md': roster });
  return {
    ...machine,
    define,
    calls: () => machine.note('calls').split('\n'),
    coolings: async () => (await machine.json(['engine', 'health'])).coolings,
  };
}

test.each([
  ['stalls', 'sleep 300', 'stalled', '', 30],
  ['loses its connection', 'echo ECONNRESET >&2; exit 1', 'unavailable', '', 30],
  ['is logged out', 'echo "Not logged in" >&2; exit 1', 'auth', null, 30],
  ['is out of quota', QUOTA, 'quota', null, 30],
  [
    'prints a limit notice and exits 0',
    `echo "You've hit your usage limit. Try again in 3 hours."`,
    'quota',
    null,
    180,
  ],
])('a lead that %s cools, and the next takes the job', async (_, script, status, model, minutes) => {
  const { atris, json, calls, coolings } = withTeam({ lead: script, backup: 'echo answer' });
  const start = Date.now();
  const { stdout, stderr, exitCode } = await atris(['ask', 'hi', '--stall', '2']);
  expect([stdout, exitCode]).toEqual(['answer', 0]);
  expect(stderr).toContain(`lead is down (${status}), so backup takes over.`);

  const [cooling] = await coolings();
  expect(cooling).toMatchObject({ engine: 'lead', model });
  expect(cooling.until - minutes * MINUTE).toSatisfy((time) => time >= start && time <= Date.now());
  expect((await json(['ask', 'again'])).attempts).toEqual([{ engine: 'backup', status: 'ok' }]);
  expect(calls()).toEqual(['lead', 'backup', 'backup']);
  expect((await json(['engine', 'roster', '--runs'])).runs.at(-1)).toMatchObject({
    job: 'search',
    layer: 'project',
    status,
    handedOverTo: 'backup',
    usage: { costUsd: null },
  });
});

test("a worker's own max hands over, and the user's short --timeout does not", async () => {
  const busy = 'while echo working; do sleep 0.1; done';
  const { json, coolings } = withTeam(
    { lead: busy, backup: 'echo answer' },
    '## search\n- lead\n- backup\n## review\n- lead, max: 1s\n- backup',
  );
  expect([(await json(['ask', 'hi', '--timeout', '2'])).status, await coolings()]).toEqual(['timeout', []]);
  expect((await json(['ask', 'hi', '--job', 'review'])).attempts.map(({ status }) => status)).toEqual([
    'timeout',
    'ok',
  ]);
});

test.each([
  ['an answer about rate limits', ['ask', 'hi'], 'echo "On HTTP 429 the rate limit is exceeded, so back off."', 0],
  ["a crash on the project's tests", ['build', 'fix'], 'echo "Tests failed: connect ECONNREFUSED" >&2; exit 1', 1],
  ['a crash', ['ask', 'hi'], 'exit 7', 1],
  ['a failed check', ['build', 'fix', '--revise-rounds', '0'], 'echo 0 > answer.txt', 1],
])('%s is not handed over and benches nobody', async (_, args, script, exitCode) => {
  const { atris, calls, coolings } = withTeam({ lead: script, backup: FIX });
  expect([(await atris(args)).exitCode, calls(), await coolings()]).toEqual([exitCode, ['lead'], []]);
});

test('a named engine is never replaced, and runs even while it cools', async () => {
  const { json, calls } = withTeam({ lead: QUOTA, backup: 'echo answer' });
  for (const _ of [1, 2])
    expect(await json(['ask', 'hi', '-e', 'lead', '--job', 'search'])).toMatchObject({ status: 'quota', exitCode: 3 });
  expect(calls()).toEqual(['lead', 'lead']);
});

test.each([
  [['engine', 'health', 'lead', '--clear']],
  [['engine', 'doctor', 'lead', '--smoke']],
  [['engine', 'lead', 'are you back?']],
])('%j ends a cooling', async (args) => {
  const { atris, define, coolings } = withTeam({ lead: 'echo Unauthorized >&2; exit 1', backup: 'echo answer' });
  await atris(['ask', 'hi']);
  define('lead', 'echo back');
  await atris(['engine', 'doctor']);
  expect(await coolings()).toHaveLength(1);
  await atris(args);
  expect((await atris(['ask', 'hi'])).stdout).toBe('back');
});

test('in a build, the partial work is saved and the next worker is told about it', async () => {
  const { json, note, repo } = withTeam({
    lead: `echo half > started.txt; ${QUOTA}`,
    backup: `mv started.txt finished.txt && ${FIX}`,
  });
  const [task] = (await json(['build', 'fix'])).tasks;
  expect(task).toMatchObject({
    outcome: 'merged',
    runs: [
      { engine: 'lead', outcome: 'credit out' },
      { engine: 'backup', outcome: 'landed' },
    ],
  });
  expect(note('prompt-backup')).toMatch(/lead began this task.*started\.txt/);
  expect(repo.git('show', `${task.partial[0]}:started.txt`, 'main:finished.txt')).toBe('half\nhalf');
});

describe('when nobody can run', () => {
  const down = {
    lead: 'echo "Quota exceeded. Try again in 2 hours" >&2; exit 1',
    backup: 'echo "Quota exceeded. Try again in 1 hour" >&2; exit 1',
  };

  test('each worker is listed with its reason and the earliest return, and the exit code is 3', async () => {
    const { atris, json, calls, coolings } = withTeam(down, '## search\n- lead\n- backup\n- codex\n## build\n- lead');
    const first = await atris(['ask', 'hi']);
    const earliest = new Date((await coolings())[0].until).toLocaleString('sv').slice(0, 16);
    for (const { stderr, exitCode } of [first, await atris(['ask', 'hi'])]) {
      expect(stderr).toMatch(
        new RegExp(`lead: cooling until.*backup: cooling until.*codex: unavailable.*first returns at ${earliest}`, 's'),
      );
      expect(exitCode).toBe(3);
    }
    expect([(await atris(['build', 'fix'])).exitCode, (await json(['task', 'list'])).tasks, calls()]).toEqual([
      3,
      [],
      ['lead', 'backup'],
    ]);
  });

  test('--wait waits for that time', async () => {
    const once =
      'test -e "$OUT/tried" && echo back || { touch "$OUT/tried"; echo "Rate limit reached. Try again in 2s" >&2; exit 1; }';
    const { json } = withTeam({ lead: once }, '## search\n- lead');
    expect(await json(['ask', 'hi', '--wait'])).toMatchObject({
      text: 'back',
      attempts: [{ status: 'quota' }, { status: 'ok' }],
      stderr: expect.stringContaining('Waiting until'),
    });
  });

  test('a cooling of no length still gives each worker one try', async () => {
    const { atris, calls } = withTeam({ lead: QUOTA, backup: QUOTA });
    expect((await atris(['ask', 'hi'], { env: { ATRIS_ENGINE_COOLDOWN_MINUTES: '0' } })).exitCode).toBe(3);
    expect(calls()).toEqual(['lead', 'backup']);
  });
});

describe('prep', () => {
  const roster = '## search\n- scout\n## review\n- lead, prep: search\n## build\n- lead, prep: search';

  test('the search lead writes a brief of at most 300 lines first, as a run of its own', async () => {
    const { atris, json, note } = withTeam(
      { scout: 'yes "a.js:1 matters" | head -n 400', lead: 'echo verdict' },
      roster,
    );
    expect((await atris(['ask', 'Is it sound?', '--job', 'review'])).stdout).toBe('verdict');
    expect(note('prompt-scout')).toContain('Is it sound?');
    expect(note('prompt-lead').match(/a\.js:1 matters/g)).toHaveLength(300);
    const [worker, prep] = (await json(['runs'])).runs;
    expect([prep.kind, prep.engine, worker.prep]).toEqual(['prep', 'scout', `prepped by search in run ${prep.id}`]);
  });

  test('if it fails, the worker runs as usual and the record says why; it changes nothing either way', async () => {
    const { json, note } = withTeam({ scout: 'touch litter; exit 1', lead: FIX }, roster);
    const [task] = (await json(['build', 'fix'])).tasks;
    expect(task).toMatchObject({
      outcome: 'merged',
      changes: [{ path: 'answer.txt' }],
      runs: [{ prep: expect.stringContaining('prep skipped: scout ended as failed') }],
    });
    expect(note('prompt-lead')).not.toContain('## Brief');
  });
});
