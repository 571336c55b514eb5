// Every property test is quick and repeatable by default. FUZZ_RUNS lengthens a run, and FUZZ_SEED varies it.
import fc from 'fast-check';

fc.configureGlobal({ numRuns: wholeNumber('FUZZ_RUNS', 200), seed: wholeNumber('FUZZ_SEED', 1) });

function wholeNumber(name, fallback) {
  const text = process.env[name];
  if (!text) return fallback;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number above 0, not "${text}".`);
  return Number(text);
}
