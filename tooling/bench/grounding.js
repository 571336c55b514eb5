import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createAtris } from '@atris/sdk';
import { createMachine } from './machine.js';
import { compare, timeAndMemory } from './measure.js';
import { createWriter } from './source-tree.js';

const [USUAL, LARGE] = [3000, 30_000];
const BUDGET_MS = 2000;

export async function grounding(report) {
  const machine = createMachine();
  const writer = createWriter();
  await concurrentCalls(report, machine);
  const rates = {};
  for (const size of [USUAL, LARGE]) {
    const files = Array.from({ length: size }, (_, index) => writer.file(index));
    const repo = machine.repository({ 'README.md': '' }, `project-${size}`);
    repo.write(Object.fromEntries(files));
    repo.git('add', '.');
    // Files that are only just written are read again by the next query.
    await setTimeout(2000);

    const unindexed = createAtris({ cwd: repo.dir, env: { ...machine.env, ATRIS_HOME: join(machine.root, 'other') } });
    const start = performance.now();
    const { index } = await unindexed.ground(writer.query(), { budgetMs: BUDGET_MS });
    const waited = performance.now() - start;
    unindexed.close();
    report(`First query with a budget, ${size} files`, `${waited.toFixed(0)} ms, ${index.files} files searched`, {
      text: `${BUDGET_MS} ms`,
      met: waited <= BUDGET_MS && index.files > 0,
    });

    const { elapsed, megabytes } = await timeAndMemory(machine.atris(repo.dir, 'ground', writer.query()));
    rates[size] = (1000 * size) / elapsed;
    report(`First index, ${size} files`, `${rates[size].toFixed(0)} files a second, ${megabytes.toFixed(0)} MB`, {
      text: '300 a second, 1,000 MB',
      met: rates[size] >= 300 && megabytes < 1000,
    });
    await queries(report, { machine, cwd: repo.dir, writer, size, edited: files[0][0] });
  }
  const growth = rates[USUAL] / rates[LARGE];
  report(`Time for each file, at ${LARGE} over ${USUAL}`, growth.toFixed(2), { text: '1.25', met: growth <= 1.25 });
  machine.dispose();
}

/** What a build pays on a tiny project: each round is a new process with no index. */
async function concurrentCalls(report, machine) {
  const { dir } = machine.repository({ 'README.md': 'Sums.', 'add.ts': 'export const add = () => 1;' }, 'tiny');
  const program = `
    const { createAtris } = await import(${JSON.stringify(import.meta.resolve('@atris/sdk'))});
    const atris = createAtris();
    const start = performance.now();
    await Promise.all(Array.from({ length: Number(process.argv[1]) }, (_, task) => atris.ground('add ' + task, { budgetMs: ${BUDGET_MS} })));
    console.log(performance.now() - start);
    atris.close();`;
  for (const count of [1, 8, 200]) {
    const calls = () => {
      const env = { ...machine.env, ATRIS_HOME: mkdtempSync(join(machine.root, 'home-')) };
      return Number(execFileSync(process.execPath, ['--input-type=module', '-e', program, count], { cwd: dir, env }));
    };
    const medians = await compare({ calls }, 5);
    report(`Calls at once on two unindexed files: ${count}`, `${medians.calls.toFixed(0)} ms`);
  }
}

async function queries(report, { machine, cwd, writer, size, edited }) {
  const atris = createAtris({ cwd, env: machine.env });
  const rounds = size === USUAL ? 11 : 3;
  const query = async () => {
    const start = performance.now();
    const { files, index } = await atris.ground(writer.query());
    if (files.length === 0 || index.files < size) throw new Error(`The query searched ${index.files} files.`);
    return performance.now() - start;
  };
  const { library, command } = await compare(
    { library: query, command: machine.atris(cwd, 'ground', writer.query()) },
    rounds,
  );
  const afterEdit = () => {
    appendFileSync(join(cwd, edited), '\n');
    return query();
  };
  const medians = await compare({ afterEdit }, rounds);
  atris.close();
  const target = size === USUAL ? { text: '100 ms', met: library <= 100 } : undefined;
  report(`A query with its freshness check, ${size} files`, `${library.toFixed(0)} ms`, target);
  report(`The same after an edit, ${size} files`, `${medians.afterEdit.toFixed(0)} ms`);
  report(`The whole command, ${size} files`, `${command.toFixed(0)} ms`);
}
