import { createMachine } from './machine.js';
import { compare } from './measure.js';

const STAND_IN_CLAUDE = `#!/bin/sh
echo '{"type":"assistant","message":{"id":"1","model":"claude","content":[{"type":"text","text":"OK"}]}}'
echo '{"type":"result","subtype":"success","is_error":false}'
`;

export async function startUp(report) {
  const machine = createMachine({
    instant: { script: 'echo OK', enforcesReadOnly: true },
    copied: { script: 'echo OK' },
  });
  machine.program('claude', STAND_IN_CLAUDE);
  const cwd = machine.project(20);
  const ask = (engine) => machine.atris(cwd, 'ask', 'hi', '--engine', engine);
  const cases = {
    'node -e 0': [machine.node(cwd, '-e', '0')],
    'atris --version': [machine.atris(cwd, '--version'), 5],
    'ask, instant command engine': [ask('instant'), 8],
    'ask, instant engine behind an adapter': [ask('claude'), 8],
    'ask, instant engine in a snapshot of 20 files': [ask('copied'), 8],
  };
  const medians = await compare(
    Object.fromEntries(Object.entries(cases).map(([name, [command]]) => [name, command])),
    15,
  );
  for (const [name, [, limit]] of Object.entries(cases)) {
    const ratio = medians[name] / medians['node -e 0'];
    report(
      name,
      `${medians[name].toFixed(0)} ms, ${ratio.toFixed(1)} x`,
      limit && { text: `${limit} x`, met: ratio <= limit },
    );
  }
  machine.dispose();
}
