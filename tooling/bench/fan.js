import { createMachine } from './machine.js';
import { compare } from './measure.js';

const LIMIT = 1.5;

export async function fan(report) {
  const script = 'sleep 1; echo OK';
  const machine = createMachine({ direct: { script, enforcesReadOnly: true }, copied: { script } });
  const cwd = machine.project(20);
  for (const [engine, name] of [
    ['direct', 'one-second workers'],
    ['copied', 'one-second workers, each in a snapshot'],
  ]) {
    const of = (workers) => machine.atris(cwd, 'fan', '-p', engine, '--workers', String(workers), '--strict', 'hi');
    const { one, many } = await compare({ one: of(1), many: of(32) }, 3);
    report(`32 ${name}`, `${many.toFixed(0)} ms, and ${one.toFixed(0)} ms for one: ${(many / one).toFixed(2)} x`, {
      text: `${LIMIT} x`,
      met: many / one <= LIMIT,
    });
  }
  machine.dispose();
}
