/** Prints a row of the table. A missed target makes the benchmark exit 1. */
export function report(name, figure, target) {
  console.log(`| ${name} | ${figure} | ${target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : ''} |`);
  if (target && !target.met) process.exitCode = 1;
}
