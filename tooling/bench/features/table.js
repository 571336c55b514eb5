import { deepStrictEqual, strictEqual } from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** What every engine says. */
export const ANSWER = 'pong';
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const FEW = { files: 20, jobs: 5, runs: 1000, tasks: 50, memories: 50, workers: 4, builds: 2 };

/** The usual sizes, and those that are also taken ten times. Files grow alone, or many tasks would grow a hundredfold. */
export const WORLDS = {
  records: { usual: FEW, growing: ['jobs', 'runs', 'tasks', 'memories', 'workers', 'builds'] },
  sources: { usual: { ...FEW, files: 300 }, growing: ['files'] },
};

const WORK = 'add a file';
const QUESTION = 'where is the value defined?';
let serial = 0;

const landed = ({ git }) => git('ls-tree', '--name-only', 'main').match(/^made-/gm)?.length ?? 0;
const uncommitted = ({ git }) => git('status', '--porcelain').match(/ made-/g)?.length ?? 0;
const newText = () => ({ text: `note number ${++serial}` });
const statusesOf = async ({ atris }, count) => (await atris.runs.list(count)).map(({ status }) => status);

const askOf = (engine) => ({
  cli: () => ['ask', '-e', engine, 'hi'],
  library: (atris) => atris.ask('hi', { engine }),
  mcp: () => ['ask', { prompt: 'hi', engine }],
  prints: () => ANSWER,
  check: async (world) => deepStrictEqual(await statusesOf(world, 1), ['ok']),
});

/**
 * - `world`: what grows. `isLinear`: the job itself grows with it; any other should cost the same at both sizes.
 * - `before(world)`: untimed. What it returns, and the world's sizes, are the input of the rest.
 * - `cli`, `repl`, `library`, `mcp`: the call through each. The REPL's default is the command after a slash.
 * - `prints`: what the output of every interface must hold. `check(world, input)` throws unless the work was done.
 */
export const FEATURES = {
  ask: { world: 'records', ...askOf('lead') },
  run: {
    world: 'records',
    cli: () => ['run', '-p', 'lead', 'hi'],
    library: (atris) => atris.fans.run('hi', { providers: ['lead'] }),
    prints: () => ANSWER,
  },
  fan: {
    world: 'records',
    isLinear: true,
    cli: ({ workers }) => ['fan', '-p', 'lead', '-w', String(workers), '--strict', 'hi'],
    library: (atris, { workers }) => atris.fans.fan('hi', { providers: ['lead'], workers }),
    mcp: ({ workers }) => ['fan', { prompt: 'hi', engines: ['lead'], workers }],
    prints: ({ workers }) => `lead@${workers}`,
    check: async (world, { workers }) => deepStrictEqual(await statusesOf(world, workers), Array(workers).fill('ok')),
  },
  roster: {
    world: 'records',
    isLinear: true,
    cli: () => ['engine', 'roster'],
    library: (atris) => atris.rosters.report(),
    mcp: () => ['roster', {}],
    prints: ({ jobs }) => `part ${jobs - 1}`,
  },
  runs: {
    world: 'records',
    before: async ({ atris }) => ({ id: (await atris.ask('hi')).id }),
    cli: () => ['runs'],
    library: (atris) => atris.runs.list(20),
    mcp: () => ['runs', { limit: 20 }],
    prints: ({ id }) => id,
  },
  remember: {
    world: 'records',
    before: newText,
    cli: ({ text }) => ['remember', text],
    library: (atris, { text }) => atris.memory.remember({ text }),
    prints: ({ text }) => text,
    check: async ({ atris }, { text }) =>
      strictEqual((await atris.memory.list()).filter((m) => m.text === text).length, 1),
  },
  'memory recall': {
    world: 'records',
    isLinear: true,
    cli: () => ['memory', 'list', '--query', 'Part7'],
    library: (atris) => atris.memory.list({ query: 'Part7' }),
    prints: () => 'Part7 keeps',
  },
  'task add': {
    world: 'records',
    // It writes TODO.md, which lists them all.
    isLinear: true,
    before: newText,
    cli: ({ text }) => ['task', 'add', text],
    library: (atris, { text }) => atris.tasks.add({ title: text }),
    mcp: ({ text }) => ['tasks', { action: 'add', title: text }],
    prints: () => 'PRO-',
    check: async ({ atris }, { text }) =>
      strictEqual((await atris.tasks.list()).filter((t) => t.title === text).length, 1),
  },
  'task list': {
    world: 'records',
    isLinear: true,
    cli: () => ['task', 'list'],
    library: (atris) => atris.tasks.list(),
    mcp: () => ['tasks', { action: 'list' }],
    prints: ({ tasks }) => `chore ${tasks - 1}`,
  },
  'many tasks': {
    world: 'records',
    isLinear: true,
    async before(world) {
      const added = await Promise.all(
        times(world.sizes.builds, () => world.atris.tasks.add({ title: newText().text })),
      );
      return { ids: added.map(({ id }) => id), earlier: landed(world) };
    },
    cli: ({ ids }) => ['build', ...ids],
    library: (atris, { ids }) => atris.build({ tasks: ids }),
    mcp: ({ ids }) => ['build', { tasks: ids }],
    prints: () => 'merged',
    check: (world, { earlier, builds }) => strictEqual(landed(world), earlier + builds),
  },
  ground: {
    world: 'sources',
    isLinear: true,
    cli: () => ['ground', 'value 123'],
    repl: () => '/ground value 123',
    library: (atris) => atris.ground('value 123'),
    mcp: () => ['ground', { query: 'value 123' }],
    prints: () => 'src/1/123.js',
  },
  'ask in a snapshot': { world: 'sources', isLinear: true, ...askOf('backup') },
  'do, answering': {
    world: 'sources',
    isLinear: true,
    cli: () => ['do', '-e', 'lead', QUESTION],
    replEngine: 'lead',
    repl: () => QUESTION,
    library: (atris) => atris.do(QUESTION, { engine: 'lead' }),
    prints: () => ANSWER,
    check: async ({ atris }) => strictEqual((await atris.turns.list(1))[0].status, 'ok'),
  },
  'do, checked and judged': {
    world: 'sources',
    isLinear: true,
    cli: () => ['do', WORK],
    repl: () => WORK,
    library: (atris) => atris.do(WORK),
    prints: () => ANSWER,
    async check(world) {
      const [{ status, checks, judgement }] = await world.atris.turns.list(1);
      deepStrictEqual(
        [status, checks[0].status, judgement.verdict, uncommitted(world)],
        ['ok', 'passed', 'approved', 1],
      );
      world.git('clean', '--force', '--', 'made-*');
    },
  },
  undo: {
    world: 'sources',
    isLinear: true,
    before: async ({ atris }) => ({ path: (await atris.do(WORK)).changes[0].path }),
    cli: () => ['undo'],
    library: (atris) => atris.turns.undo(),
    prints: ({ path }) => path,
    check: (world) => strictEqual(uncommitted(world), 0),
  },
  build: {
    world: 'sources',
    isLinear: true,
    before: (world) => ({ earlier: landed(world) }),
    cli: () => ['build', WORK],
    repl: () => `${WORK} &`,
    library: (atris) => atris.build({ work: WORK }),
    mcp: () => ['build', { prompt: WORK }],
    prints: () => 'made-',
    check: (world, { earlier }) => strictEqual(landed(world), earlier + 1),
  },
  'mission tick, checked': {
    world: 'sources',
    isLinear: true,
    async before({ atris, cwd, git }) {
      // A check of the same bytes would come from the cache.
      appendFileSync(join(cwd, 'README.md'), 'more\n');
      git('commit', '--quiet', '--message', 'Change a file', 'README.md');
      return { id: (await atris.missions.start({ objective: newText().text, owner: 'executor' })).id };
    },
    cli: ({ id }) => ['mission', 'tick', id, '--verify'],
    library: (atris, { id }) => atris.missions.tick(id, { verify: true }),
    prints: () => 'passed',
    check: async ({ atris }, { id }) => strictEqual((await atris.missions.find(id)).status, 'ready'),
  },
};
