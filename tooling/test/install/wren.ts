import { expect } from 'vitest';

// Stands in for the program that the scaffold describes.
const WREN = `#!/bin/sh
[ "$1" = --version ] && echo 1.0.0 && exit
printf '{"type":"message","text":"wren heard %s"}\\n{"type":"done"}\\n' "$(grep -o marco)"
`;

/** Scaffolds `atris-engine-wren`, runs its install and its tests, and returns its folder. */
export async function scaffoldAndTest(machine) {
  const { dir } = await machine.json(['engine', 'new', 'wren']);
  await machine.run('npm', ['install'], { cwd: dir });
  expect((await machine.run('npm', ['test'], { cwd: dir })).stdout).toMatch(/\bpass [1-9]/);
  return dir;
}

export async function expectAnswerFrom(machine, source, project) {
  machine.program('wren', WREN);
  expect(await machine.listed('wren', project)).toMatchObject({ package: 'atris-engine-wren', source });
  const answer = await machine.json(['ask', 'marco', '--engine', 'wren'], project);
  expect(answer).toMatchObject({ status: 'ok', engine: 'wren', text: 'wren heard marco' });
}
