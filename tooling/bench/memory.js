import { createMachine } from './machine.js';
import { timeAndMemory } from './measure.js';

const BYTES = 500_000_000;
const LIMIT_MB = 150;
const DELTA = JSON.stringify({
  type: 'stream_event',
  event: { type: 'content_block_delta', delta: { text: 'words '.repeat(150) } },
});

export async function memory(report) {
  const machine = createMachine({
    lines: { script: `yes 'one line of a very long answer' | head -c ${BYTES}` },
    unbroken: { script: `head -c ${BYTES} /dev/zero | tr '\\0' x` },
    noisy: { script: `yes 'one line of a very long log' | head -c ${BYTES} >&2; echo OK` },
  });
  machine.program(
    'claude',
    `#!/bin/sh\nyes '${DELTA}' | head -c ${BYTES}; echo; echo '{"type":"result","subtype":"success"}'\n`,
  );
  const cwd = machine.project(1);
  const cases = {
    'lines of text': ['lines'],
    'lines of text, with --json': ['lines', '--json'],
    'one unbroken line': ['unbroken'],
    'lines on stderr': ['noisy'],
    'JSON events': ['claude'],
  };
  for (const [name, flags] of Object.entries(cases)) {
    const { elapsed, megabytes } = await timeAndMemory(machine.atris(cwd, 'ask', 'hi', '--engine', ...flags));
    report(`500 MB as ${name}`, `${megabytes.toFixed(0)} MB, ${(elapsed / 1000).toFixed(1)} s`, {
      text: `${LIMIT_MB} MB`,
      met: megabytes < LIMIT_MB,
    });
    await timeAndMemory(machine.atris(cwd, 'runs', 'prune', '--days', '0'));
  }
  machine.dispose();
}
