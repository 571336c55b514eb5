import { tmpdir } from 'node:os';
import { createCluster } from '../../plugins/temporal/test/cluster.js';
import { startTemporal } from '../scripts/temporal-server.js';

const TASKS = 4;
const WAIT_SECONDS = 15;

export async function machines(report) {
  const server = await startTemporal(tmpdir());
  try {
    const [one, four] = [await secondsWith(1, server.address), await secondsWith(4, server.address)];
    report(
      `${TASKS} tasks that wait ${WAIT_SECONDS} s, on one worker and on four, each taking one at a time`,
      `${one.toFixed(1)} s and ${four.toFixed(1)} s: ${(one / four).toFixed(2)} times the throughput`,
      { text: 'at least 3 times', met: one / four >= 3 },
    );
  } finally {
    server.stop();
  }
}

/** The whole build command, from its start to the last landing. */
async function secondsWith(workers, address) {
  const cluster = createCluster(address);
  try {
    await Promise.all(Array.from({ length: workers }, (_, index) => cluster.worker(`w${index}`, { slots: 1 })));
    for (let task = 0; task < TASKS; task += 1) await cluster.add(`sleep ${WAIT_SECONDS}; touch $id.txt`);
    const { exitCode, stderr, durationMs } = await cluster.build([
      '--ready',
      '--engine',
      'stub',
      '--workers',
      String(TASKS),
    ]);
    if (exitCode !== 0) throw new Error(stderr);
    return durationMs / 1000;
  } finally {
    await cluster.dispose();
  }
}
