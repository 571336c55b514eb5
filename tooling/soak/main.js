// Runs atris many times against a misbehaving engine, kills it at random, and counts broken promises.
import { parseArgs } from 'node:util';
import { prepare } from '../scripts/prepare.js';

const USAGE = 'Usage: npm run soak -- [--runs 1000] [--seed N] [--at-once 6]. Each is a whole number. Linux only.';

function readOptions() {
  const number = (value) => ({ type: 'string', default: String(value) });
  const options = { runs: number(1000), seed: number(Math.floor(Math.random() * 1e6)), 'at-once': number(6) };
  const { runs, seed, 'at-once': atOnce } = parseArgs({ options }).values;
  const isValid = /^\d+$/.test(seed) && [runs, atOnce].every((value) => /^[1-9]\d*$/.test(value));
  if (!isValid || process.platform !== 'linux') throw new Error(USAGE);
  return { runs: Number(runs), seed: Number(seed), atOnce: Number(atOnce) };
}

let options;
try {
  options = readOptions();
} catch {
  console.error(USAGE);
  process.exit(2);
}

prepare();
const [{ soak }, { renderReport }] = await Promise.all([import('./soak.js'), import('./report.js')]);
console.log(`${options.runs} runs, ${options.atOnce} at once, seed ${options.seed}`);
const onRun = (count) => count % 100 === 0 && console.error(`${count} runs`);
const report = await soak({ ...options, onRun });
console.log(renderReport(report));
process.exitCode = Object.values(report.breaches).flat().length > 0 ? 1 : 0;
