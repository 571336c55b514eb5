import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const WARM_UP_ROUNDS = 2;
const RECORD_MEMORY = fileURLToPath(new URL('record-memory.cjs', import.meta.url));

/** Wall time in milliseconds. A command that ends with another exit code than expected measures nothing. */
export async function time({ argv, cwd, env, exitCode = 0 }) {
  const start = performance.now();
  const child = spawn(argv[0], argv.slice(1), { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let stderr = '';
  child.stdout.resume();
  child.stderr.on('data', (text) => {
    stderr = (stderr + text).slice(-4000);
  });
  const [code] = await once(child, 'close');
  if (code !== exitCode) throw new Error(`${argv.join(' ')} exited with ${code}:\n${stderr}`);
  return performance.now() - start;
}

/** The median of each case. They take turns, so that a busy moment costs them all alike. */
export async function compare(cases, rounds) {
  const samples = new Map(Object.keys(cases).map((name) => [name, []]));
  for (let round = -WARM_UP_ROUNDS; round < rounds; round += 1) {
    for (const [name, command] of Object.entries(cases)) {
      const elapsed = typeof command === 'function' ? await command() : await time(command);
      if (round >= 0) samples.get(name).push(elapsed);
    }
  }
  return Object.fromEntries(
    [...samples].map(([name, times]) => [name, times.sort((a, b) => a - b)[times.length >> 1]]),
  );
}

/** Wall time and peak resident memory of a Node program. */
export async function timeAndMemory({ argv: [node, ...args], ...rest }) {
  const file = join(rest.env.TMPDIR, 'peak-memory');
  const elapsed = await time({
    ...rest,
    argv: [node, '--require', RECORD_MEMORY, ...args],
    env: { ...rest.env, PEAK_MEMORY_FILE: file },
  });
  return { elapsed, megabytes: (Number(readFileSync(file, 'utf8')) * 1024) / 1e6 };
}
