import { writeFiles } from '@atris/testkit';
import { createMachine } from './machine.js';
import { compare, time } from './measure.js';

const FILES = 20_000;
const PACKAGES = 1500;
const FILES_IN_A_PACKAGE = 40;
const INSTALL = `
const { mkdirSync, writeFileSync } = require('node:fs');
for (let p = 0; p < ${PACKAGES}; p += 1) {
  mkdirSync('node_modules/p' + p + '/lib', { recursive: true });
  for (let f = 0; f < ${FILES_IN_A_PACKAGE}; f += 1) writeFileSync('node_modules/p' + p + '/lib/' + f + '.js', '');
}`;

export async function largeProject(report) {
  const machine = createMachine({ stub: { script: 'echo $$ >> README.md' } });
  const cwd = machine.project(FILES);
  writeFiles(machine.root, { 'install.cjs': INSTALL });
  writeFiles(cwd, {
    'atris/settings.json': JSON.stringify({ verify: 'true', setup: `node ${machine.root}/install.cjs` }),
  });
  const build = machine.atris(cwd, 'build', 'work', '-e', 'stub');
  const size = `${FILES} files and ${PACKAGES * FILES_IN_A_PACKAGE} in node_modules`;
  report(`The first build, ${size}`, `${((await time(build)) / 1000).toFixed(1)} s`);
  report('The second, which goes on indexing', `${((await time(build)) / 1000).toFixed(1)} s`);
  await time(machine.atris(cwd, 'ground', 'value'));
  report('A later one, with the index complete', `${((await compare({ build }, 3)).build / 1000).toFixed(2)} s`);
  machine.dispose();
}
