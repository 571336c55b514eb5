import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAtris, scaffoldAdapter } from '@atris/sdk';
import { writeFiles } from '@atris/testkit';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { pages } from '../docs/pages.js';
import { CLI, createReaderMachine } from '../docs/reader-machine.js';

const blocks = pages.flatMap((page) => page.blocks);
const isShell = ({ language, tags }) => language === 'sh' && Object.keys(tags).length === 0;
const isOnlyChecked = ({ language, tags }) => language === 'sh' && ['install', 'server'].includes(tags.needs);

function setUp(options) {
  const machine = createReaderMachine(options);
  const { sandbox, repo } = machine;
  const open = () => createAtris({ cwd: repo.dir, env: sandbox.env, hostDir: CLI });
  const opened = [];
  onTestFinished(async () => {
    await opened[0]?.stopWarmHosts();
    for (const atris of opened) atris.close();
    sandbox.dispose();
  });
  return { ...machine, open: () => opened[opened.push(open()) - 1] };
}

/** Puts the block where its fence says, on a machine that has the real adapters and no stubs. */
function withFile({ tags: { file }, content }) {
  const { sandbox, repo, open } = setUp({ hasEngines: false });
  repo.git('rm', '--quiet', 'atris/settings.json');
  writeFiles(file.startsWith('~/') ? sandbox.home : repo.dir, { [file.replace('~/', '')]: content });
  return open();
}

function newAdapter() {
  const machine = setUp();
  const { dir } = scaffoldAdapter('wren', { cwd: machine.sandbox.root, hostDir: CLI });
  return { ...machine, dir, read: (path) => readFileSync(join(dir, path), 'utf8') };
}

const settings = (block) => expect(withFile(block).warnings).toEqual([]);

/** By the `file=` of a fence. */
const READERS = {
  '~/.atris/settings.json': settings,
  'atris/settings.json': settings,
  'atris/settings.yaml': settings,

  async 'atris/ROSTER.md'(block) {
    const { jobs, team, warnings } = await withFile(block).rosters.report();
    const workers = jobs.filter(({ name }) => block.content.includes(`## ${name}`)).flatMap(({ workers }) => workers);
    expect(warnings).toEqual([]);
    expect(workers.length + team.length).toBe(block.content.match(/^- /gm).length);
  },

  async 'atris/rules/careful.md'(block) {
    const { custom } = withFile(block);
    const calls = [
      ['bash', 'git push origin'],
      ['edit', 'db/migrations/1.sql'],
      ['write', 'local.env'],
      ['read', 'local.env'],
    ];
    const checks = await Promise.all(calls.map(([tool, subject]) => custom.check(tool, subject)));
    expect(checks.map(({ blocked }) => blocked)).toEqual([true, true, true, false]);
  },

  async 'plan.md'(block) {
    const { tasks } = withFile(block);
    await tasks.importChecklist('plan.md');
    const listed = await tasks.list();
    const child = listed.find(({ title }) => title.startsWith('Write CSV'));
    expect(listed).toHaveLength(2);
    expect(child).toMatchObject({ title: expect.stringContaining('Check: npm test -- csv') });
    expect(listed).toContainEqual(expect.objectContaining({ title: 'Ship the exporter', after: [child.id] }));
  },

  async 'example.mjs'({ content }) {
    const { sandbox, repo, shell } = setUp();
    writeFiles(sandbox.root, { 'example.mjs': content });
    expect((await shell('node ../example.mjs')).stdout).toMatch(/^\w+ \(ok\): It is in auth\.ts\.\nAPP-1 merged $/);
    expect(repo.git('show', 'main:state.txt')).toBe('mended');
  },

  'src/invocation.ts': ({ content }) => expect(newAdapter().read('src/invocation.ts')).toContain(content),

  'package.json': ({ content }) =>
    expect(JSON.parse(newAdapter().read('package.json'))).toMatchObject(JSON.parse(content)),

  /** The page's samples, recorded by its own commands, take the place of those in a new adapter's test. */
  async 'test/conformance.test.js'({ page, content, tags: { file } }) {
    const { dir, read, shell } = newAdapter();
    await shell(blocks.find((block) => block.page === page && isShell(block)).content, { cwd: dir });
    await build({ entryPoints: [join(dir, 'src/*.ts')], outdir: join(dir, 'dist'), format: 'esm' });
    const [before, after] = read(file).split(/const samples = \{.*?\n\};/s);
    writeFiles(dir, { [file]: `${before}${content}${after}` });
    expect((await shell(`node --test-reporter=tap ${file}`, { cwd: dir })).stdout).toContain('# pass 1');
  },
};

test('every block of code is run, read or checked', () => {
  const unknown = blocks.filter((block) => !isShell(block) && !isOnlyChecked(block) && !READERS[block.tags.file]);
  expect(unknown.map(({ place }) => place)).toEqual([]);
});

test.for(blocks.filter(isShell))('the commands at $place succeed', async ({ content }) => {
  const { shell, open } = setUp();
  // So that a warm host is stopped at the end.
  open();
  await expect(shell(content)).resolves.toMatchObject({ exitCode: 0 });
});

test.for(blocks.filter(({ tags }) => READERS[tags.file]))('$tags.file at $place is read as meant', (block) =>
  READERS[block.tags.file](block),
);

test('a line that fails fails its example, also before an && and before a line that succeeds', async () => {
  await expect(setUp().shell('atris no-such-command && true\ntrue')).rejects.toMatchObject({ exitCode: 2 });
});
