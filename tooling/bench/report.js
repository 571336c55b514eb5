export const ms = (value) => `${value.toFixed(0)} ms`;

/** Prints a row of the table. A missed target makes the benchmark exit 1. */
export function report(name, figure, target) {
  console.log(`| ${name} | ${figure} | ${target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : ''} |`);
  if (target && !target.met) process.exitCode = 1;
}

/** Gives a peer's failed runs a row. If it never worked there is nothing to compare with, and the benchmark exits 1. */
export function reportFailures(name, { label, runs, failures }) {
  if (failures.length === 0) return;
  const count = `${failures.length} of ${runs} runs, which count in no figure`;
  report(name, `${label} FAILED in ${count}. The last: ${inOneCell(failures.at(-1))}`);
  if (failures.length === runs) process.exitCode = 1;
}

export function reportError(name, error) {
  report(name, `FAILED: ${inOneCell(error.message)}`);
  process.exitCode = 1;
}

const inOneCell = (text) => text.replace(/[\s|]+/g, ' ').slice(-400);
