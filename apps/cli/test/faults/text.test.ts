// What goes to an engine and comes back: large prompts, keys and secrets.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { endsSoundly, matrix } from './matrix.ts';
import { MISBEHAVIOUR, stepsOf } from './rig/misbehaviour.js';

const SECRET = 'dummy-0123456789-secret';

matrix('a prompt of 300 KB', {}, async ({ verb, start }) => {
  const padding = `\n${Array.from({ length: 20_000 }, (_, line) => `line ${line} $(é)'"`).join('\n')}`;
  const job = start({ padding, steps: stepsOf(MISBEHAVIOUR.none, verb) });
  await endsSoundly(job, true);
  expect(job.read('prompt').includes(job.prompt)).toBe(true);
});

matrix('a secret that is printed in two pieces', { ofMachine: true }, async ({ verb, machine, start }) => {
  const rest = [{ say: `It is ${SECRET.slice(0, 9)}` }, { pause: 100 }, { say: `${SECRET.slice(9)}, I think.` }];
  const job = start({ env: { SERVICE_TOKEN: SECRET }, steps: stepsOf({ rest }, verb) });
  const { stdout, stderr, runs, document } = await endsSoundly(job, true);
  expect(runs[0].text).toMatch(/^It is .+, I think\.$/);
  expect(stdout + stderr).not.toContain(SECRET);

  const isRecord = (path) => !/^(?:worktrees|snapshots|warm|settings\.json|ROSTER\.md)/.test(path);
  const records = [machine.home, ...(document.slots ? [document.dir] : [])]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true })
        .filter(isRecord)
        .map((path) => join(folder, path)),
    )
    .filter((path) => statSync(path).isFile());
  expect(records).toContain(join(runs[0].dir, 'events.jsonl'));
  expect(records.filter((path) => readFileSync(path, 'latin1').includes(SECRET.slice(5)))).toEqual([]);
  expect(records.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

// An engine from the settings has no login that atris knows of, and `fast` has none at all.
matrix('an API key in the shell of a subscriber', { lanes: ['cli'] }, async ({ verb, start }) => {
  const job = start({ env: { ANTHROPIC_API_KEY: 'dummy-key-0123456789' }, steps: stepsOf(MISBEHAVIOUR.none, verb) });
  const { runs } = await endsSoundly(job, true);
  expect([job.has('key'), job.read('key')]).toEqual([true, '']);
  expect(runs[0]).toMatchObject({ billing: 'login', usage: { costUsd: null } });
});
