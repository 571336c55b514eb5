export const ms = (value) => `${value.toFixed(0)} ms`;

/** Prints a row of the table. A missed target makes the benchmark exit 1. */
export function report(name, figure, target) {
  console.log(`| ${name} | ${figure} | ${target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : ''} |`);
  if (target && !target.met) process.exitCode = 1;
}

/** Gives a peer's failed runs a row. If it never worked there is nothing to compare with, and the benchmark exits 1. */
export function reportFailures(name, { label, runs, failures }) {
  if (failures.length === 0) return;
  const last = failures
    .at(-1)
    .replace(/[\s|]+/g, ' ')
    .slice(-200);
  report(name, `${label} FAILED in ${failures.length} of ${runs} runs, which count in no figure. The last: ${last}`);
  if (failures.length === runs) process.exitCode = 1;
}
