import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { createMachine, expectWorkingAtris } from './machine.ts';
import { startRegistry } from './verdaccio.ts';
import { expectAnswerFrom, scaffoldAndTest } from './wren.ts';

const packages = inject('packages');
let registry;
let machine;

const npm = (args, cwd?) => machine.run('npm', args, { cwd });
const publish = (what) => npm(['publish', what, ...registry.publishFlags]);

beforeAll(async () => {
  registry = await startRegistry();
  machine = await createMachine(registry.url);
  for (const { tarball } of packages) await publish(tarball);
  await npm(['install', '--global', '@atris/cli']);
});

afterAll(async () => {
  machine?.dispose();
  await registry?.stop();
});

test('the published CLI works', () => expectWorkingAtris(machine, packages));

test("a project's own copy of an adapter is the one in use, there and nowhere else", async () => {
  const { tarball, version } = packages.find(({ name }) => name === '@atris/engine-grok');
  await execa('tar', ['-xzf', tarball, '-C', machine.root]);
  const newer = join(machine.root, 'package');
  const read = (file) => readFileSync(join(newer, file), 'utf8');
  writeFiles(newer, {
    'package.json': JSON.stringify({ ...JSON.parse(read('package.json')), version: '99.0.0' }),
    'dist/index.js': read('dist/index.js').replace("binary: 'grok'", "binary: 'newer-grok'"),
  });
  await publish(newer);
  machine.program('newer-grok', '#!/bin/sh\n');

  const project = machine.project('with-grok');
  await npm(['install', '@atris/engine-grok'], project);
  expect(await machine.listed('grok', project)).toMatchObject({
    version: '99.0.0',
    source: 'project',
    installed: true,
  });
  expect(await machine.listed('grok')).toMatchObject({ version, source: 'bundled', installed: false });
});

describe('a scaffolded adapter, once published, answers', () => {
  let tarballUrl;

  beforeAll(async () => {
    await publish(await scaffoldAndTest(machine));
    // With `--registry`, npm would look there for third-party packages too. The address leaves those to the usual one.
    tarballUrl = (await npm(['view', 'atris-engine-wren', 'dist.tarball', `--registry=${registry.url}`])).stdout;
  });

  test('from a project', async () => {
    const project = machine.project('with-wren');
    expect(await machine.listed('wren', project)).toBeUndefined();
    await npm(['install', tarballUrl], project);
    await expectAnswerFrom(machine, 'project', project);
  });

  test('from beside the CLI', async () => {
    await npm(['install', '--global', tarballUrl]);
    await expectAnswerFrom(machine, 'global', machine.project('global'));
  });

  test('from `atris plugins install`', async () => {
    await machine.run('atris', ['plugins', 'install', tarballUrl]);
    await expectAnswerFrom(machine, 'plugins', machine.project('plugins'));
  });
});
