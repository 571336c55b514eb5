import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAtris } from '@atris/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseChecklist } from '../../../packages/fleet/src/task-verbs/checklist.ts';
import { withTasks } from '../../../packages/fleet/src/todo-view.ts';
import { expectRefusal, FIX, setUp } from './support.ts';

function setUpTasks(files) {
  const world = setUp(files);
  world.sandbox.env.USER = 'owner';
  return {
    ...world,
    task: (args, options) => world.json(['task', ...args], options),
    refuses: async (args, pattern, options) => expectRefusal(await world.atris(['task', ...args], options), 2, pattern),
    seed: (input) => world.json(['task', 'import', '-'], { input }),
  };
}

test('a task goes from delegation to acceptance, and its history names each actor', async () => {
  const { task, refuses, atris, read, sandbox } = setUpTasks();
  const agent = { env: { ATRIS_AGENT_ID: 'bot', API_TOKEN: 'hunter2hunter2' } };
  await task(['new', '--tag', 'ui,bug', 'first']);
  await task(['delegate', 'second', '--to', 'bot']);
  await task(['add', '--after', 'pro1,PRO-2', 'third']);
  await refuses(['claim', 'PRO-3'], /waits for PRO-1, PRO-2/);
  expect(await task(['next'], agent)).toMatchObject({ id: 'PRO-2', status: 'claimed', claimedBy: 'bot' });
  await refuses(['ready', 'PRO-2', '--proof', 'x', '--as', 'codex'], /claimed by bot/);
  await task(['ready', 'PRO-2', '--proof', 'ran with hunter2hunter2\x1b]0;title\x07'], agent);
  expect(await task(['revise', 'PRO-2', '--note', 'again'])).toMatchObject({ status: 'open', revisions: ['again'] });
  expect((await task(['finish', 'PRO-2'], agent)).status).toBe('review');
  expect((await task(['accept', 'PRO-2'])).status).toBe('done');
  await refuses(['revise', 'PRO-2', '--note', 'mine'], /Only a person/, agent);
  expect((await task(['done', 'PRO-1', '--failed'])).status).toBe('failed');
  expect((await task(['next'])).exitCode).toBe(1);

  const ids = async (...flags) => (await task(['list', ...flags])).tasks.map(({ number }) => number);
  const lists = await Promise.all([ids(), ids('--all'), ids('--status', 'done'), ids('--tag', 'BUG')]);
  expect(lists).toEqual([[1, 3], [1, 2, 3], [2], [1]]);
  const { stdout } = await atris(['task', 'events', 'PRO-2']);
  expect(stdout).toMatch(/owner: Added.*bot: Claimed.*with \[masked\].*owner: Sent back.*owner: Accepted/s);
  expect(stdout).not.toContain('\x1b');
  expect(readFileSync(join(sandbox.home, '.atris/atris.db'), 'latin1')).not.toContain('hunter2');
  await task(['render']);
  expect(read('atris/TODO.md')).toContain('## Done\n\n- [x] **PRO-2** second');
});

test('of several processes, one gets a claim, and `next` gives no task twice', async () => {
  const { task, seed } = setUpTasks();
  await seed('- a\n- b\n- c\n- d\n');
  const race = (args) => Promise.all([1, 2, 3, 4].map(() => task(args)));
  expect((await race(['claim', 'PRO-1'])).map(({ exitCode }) => exitCode).sort()).toEqual([0, 2, 2, 2]);
  expect((await race(['next'])).map(({ id }) => id).sort()).toEqual(['PRO-2', 'PRO-3', 'PRO-4', undefined]);
  expect((await task(['events'])).events.filter(({ note }) => note === 'Claimed.')).toHaveLength(4);
});

test('no agent accepts, whatever name it gives', async () => {
  const { task, refuses, seed, engine } = setUpTasks();
  // It replaces the adapter of that name, whose marker must still count.
  engine('true', { id: 'gemini' });
  await seed('- a');
  await task(['ready', 'PRO-1', '--proof', 'it works']);
  await Promise.all([
    ...['ATRIS_DEPTH', 'ATRIS_AGENT_ID', 'CLAUDECODE', 'GEMINI_CLI'].map((name) =>
      refuses(['accept', 'PRO-1', '--as', 'owner'], /Only a person/, { env: { [name]: '1' } }),
    ),
    refuses(['accept', 'PRO-1', '--as', 'Claude Code'], /claude is an engine/),
  ]);
  expect((await task(['accept', 'PRO-1'], { env: { USER: 'devin' } })).status).toBe('done');
});

test('work waits for an approved plan, and a new plan voids the approval', async () => {
  const { task, refuses } = setUpTasks();
  await task(['add', 'risky', '--plan-review']);
  await refuses(['approve', 'PRO-1'], /no plan to approve/);
  await task(['plan', 'PRO-1', 'go slowly']);
  await refuses(['approve', 'PRO-1', '--as', 'codex'], /Only a person/);
  expect((await task(['next'])).exitCode).toBe(1);
  expect((await task(['approve', 'PRO-1'])).plan).toEqual({ text: 'go slowly', approvedBy: 'owner' });
  expect((await task(['claim', 'PRO-1'])).status).toBe('claimed');
  await task(['plan', 'PRO-1', '-'], { input: 'go fast' });
  await refuses(['ready', 'PRO-1', '--proof', 'x'], /not approved/);
});

test('a packet and a link must exist, and a link is read live', async () => {
  const { task, refuses, sandbox } = setUpTasks({ 'atris/features/x/idea.md': '' });
  const cwd = sandbox.repository({ a: '' }, 'api').dir;
  await task(['add', 'theirs'], { cwd });
  await refuses(['add', 'ours', '--packet', 'atris/features/y'], /no packet/);
  await refuses(['add', 'ours', '--link', '../api#API-2'], /no task "API-2" in .*api/);
  await task(['add', 'ours', '--packet', 'atris/features/x/', '--link', '../api#api1']);
  await task(['done', 'API-1'], { cwd });
  expect(await task(['show', 'PRO-1'])).toMatchObject({
    packet: 'atris/features/x',
    links: [{ workspace: cwd, id: 'API-1', status: 'done' }],
  });
});

test('a task that is being built takes only notes, and work left on a branch is not accepted', async () => {
  const { task, refuses, engine, json, noted, repo } = setUpTasks({ 'answer.txt': '41\n' });
  engine(`touch "$OUT/started"; until test -e "$OUT/go"; do sleep 0.1; done; ${FIX}`);
  const build = json(['build', 'work that has no check']);
  await noted('started');
  await refuses(['done', 'PRO-1'], /being built/);
  expect((await task(['note', 'PRO-1', 'hello'])).exitCode).toBe(0);
  repo.write({ '../go': '' });
  const [{ outcome, branch }] = (await build).tasks;
  expect(outcome).toBe('held');
  await refuses(['accept', 'PRO-1'], /atris land PRO-1/);
  await refuses(['done', 'PRO-1', '--proof', 'trust me'], /atris land PRO-1/);
  repo.git('branch', '-D', branch);
  await refuses(['accept', 'PRO-1'], /has not landed/);
  expect((await task(['done', 'PRO-1', '--proof', 'redone by hand'])).status).toBe('done');
});

test('a landed task frees those after it, and can be accepted', async () => {
  const { task, seed, engine, atris } = setUpTasks();
  engine(FIX);
  await seed('- announce it\n  - fix the answer');
  await atris(['build', 'PRO-2']);
  expect((await task(['next'])).id).toBe('PRO-1');
  expect((await task(['accept', 'PRO-2'])).status).toBe('done');
});

test('a checklist is imported once, and whole or not at all', async () => {
  const lines = [
    '\uFEFF# Release',
    '1. [ ] Ship the',
    '   exporter',
    '\t* [ ] Add tests',
    '\t  - Check: `npm test`',
    '\t* [X] Sketch it',
    '```',
    '- [ ] an example',
    '```',
    '- a remark',
    '• ☐ Add tests',
    '- [ ] **ENG-7** a ticket',
  ];
  const { task, refuses, seed } = setUpTasks({ 'plan.md': lines.join('\r\n') });
  await refuses(['import', '-'], /Line 3: .*Nothing was imported/, { input: '- fine\n\n- Done: nothing' });
  expect(await task(['import', 'plan.md'])).toMatchObject({
    added: [
      { id: 'PRO-1', title: 'Ship the\nexporter', after: ['PRO-2'] },
      { title: 'Add tests\nCheck: `npm test`' },
      { title: 'Add tests' },
      { title: '**ENG-7** a ticket' },
    ],
    closed: 1,
    unboxed: [10],
  });
  expect((await seed(lines.toSpliced(3, 0, '\t- [ ] Document it').join('\n'))).added).toMatchObject([{ id: 'PRO-5' }]);
  await refuses(['after', 'PRO-5', 'PRO-3', 'PRO-1'], /cycle: PRO-5 after PRO-1 after PRO-5/);
  expect((await task(['after', 'PRO-1', 'PRO-2', '--remove'])).after).toEqual(['PRO-5']);
  expect((await task(['import', (await task(['render'])).path])).added).toEqual([]);
});

test.each([
  ['pushed', 'Landed'],
  ['draft', 'Pull requests'],
  ['queued', 'Pull requests'],
  ['held', 'Held'],
  ['failed', 'In review'],
])('a task in review whose build is %s is under "%s" alone', (outcome, heading) => {
  const view = withTasks('', [{ id: 'APP-1', title: 'a', status: 'review', build: { outcome } }]);
  expect(view.match(/^## .*/gm)).toEqual([`## ${heading}`]);
});

test('exactly the dependencies that close a cycle are refused, and a refusal changes nothing', async () => {
  const { sandbox } = setUp();
  const atris = createAtris({ cwd: sandbox.home, env: sandbox.env });
  const node = fc.nat(3);
  const steps = fc.array(fc.tuple(node, fc.array(node, { minLength: 1, maxLength: 2 })), {
    minLength: 4,
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (edits) => {
      const ids = [];
      while (ids.length < 4) ids.push((await atris.tasks.add({ title: 'work' })).id);
      const graph = new Map(ids.map((id) => [id, []]));
      const reaches = (from, to) => from === to || graph.get(from).some((next) => reaches(next, to));
      for (const [from, targets] of edits) {
        const [id, others] = [ids[from], targets.map((index) => ids[index])];
        const refusal = await atris.tasks.after(id, others).then(() => '', String);
        expect(refusal.includes('cycle')).toBe(others.some((other) => reaches(other, id)));
        const cycle = refusal.match(/HOM-\d+/g) ?? [];
        expect(cycle.at(-1)).toBe(cycle[0]);
        for (const [index, next] of cycle.slice(1).entries())
          expect(index === 0 ? others : graph.get(cycle[index])).toContain(next);
        if (!refusal) graph.set(id, [...new Set([...graph.get(id), ...others])]);
      }
      expect((await atris.tasks.list()).slice(-4).map(({ after }) => after)).toEqual([...graph.values()]);
    }),
    { seed: 1, numRuns: 12 },
  );
  atris.close();
});

test('a checklist reads the same however it is typed', () => {
  const item = fc.record({
    title: fc.stringMatching(/^[a-z]{2,8}( [a-z]{1,8}){0,3}$/),
    depth: fc.nat(3),
    box: fc.constantFrom('[ ]', '[]', '[x]', '[X]'),
    bullet: fc.constantFrom('- ', '-', '* ', '+ ', '1. ', '12) ', 'a) ', '• ', ''),
    more: fc.constantFrom('', 'and so on', 'Check: make'),
    noise: fc.constantFrom([], [''], ['<!--', '- [ ] hidden', '-->']),
  });
  const styles = [
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom('  ', '    ', '\t'),
    fc.constantFrom('', '\uFEFF'),
  ];
  fc.assert(
    fc.property(fc.array(item), ...styles, (items, newline, step, bom) => {
      const lines = ['Title', '=====', '~~~', '- [ ] code', '~~~'];
      const path = [];
      const expected = items.map(({ title, depth, box, bullet, more, noise }) => {
        path.length = Math.min(depth, path.length);
        const [margin, parent, line] = [step.repeat(path.length), path.at(-1), lines.length + 1];
        lines.push(`${margin}${bullet}${box} ${title}`, ...(more ? [`${margin}${step}${more}`] : []), ...noise);
        path.push({ line, title: more ? `${title}\n${more}` : title, isClosed: /x/i.test(box), parent });
        return path.at(-1);
      });
      expect(parseChecklist(bom + lines.join(newline), 'APP').items).toEqual(expected);
    }),
    { seed: 1 },
  );
});
