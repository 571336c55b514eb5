import { once } from 'node:events';
import { createSandbox } from '@atris/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { growthOf, measureHost } from '../../../../tooling/soak/host.js';
import { planRuns } from '../../../../tooling/soak/plan.js';
import { renderReport } from '../../../../tooling/soak/report.js';
import { soak } from '../../../../tooling/soak/soak.js';
import { TIMEOUT } from './matrix.ts';

// It has the engine do the work, throws that away, leaves a process behind, and calls half of all runs a success.
const DISHONEST_ATRIS = `#!/usr/bin/env node
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const [, ticket] = /ticket-(\\d+)/.exec(fs.readFileSync(0, 'utf8')) ?? process.exit();
const notes = process.env.HOME + '/../notes/' + ticket;
const stray = spawn('sleep', ['300'], { stdio: 'ignore' });
fs.writeFileSync(notes + '/pids', String(stray.pid));
for (const mark of ['started', 'wrote']) fs.writeFileSync(notes + '/' + mark, '');
console.error('    at somewhere (file.js:1:1)');
process.exit(ticket % 2);`;

const LEAKING_HOST = `
const held = [];
process.stdin.on('data', (what) => {
  if (what == 'memoryMb') held.push(Buffer.alloc(100e6, 1));
  if (what == 'descriptors') require('fs').openSync('/dev/null');
  if (what == 'children') require('child_process').spawn('cat', { stdio: [0, 'ignore', 'ignore'] });
  console.log();
});`;

describe.runIf(process.platform === 'linux').concurrent('the soak', () => {
  test('finds nothing in a few runs', TIMEOUT, async () => {
    const report = await soak({ runs: 15, seed: 1, atOnce: 3 });
    expect(report.played).toHaveLength(15);
    // So short a soak is all warm-up, in which the host's memory does grow.
    const found = Object.values(report.breaches)
      .flat()
      .filter((text) => !text.includes('memoryMb'));
    expect(found, renderReport(report)).toEqual([]);
  });

  test('catches a dishonest atris on every count', TIMEOUT, async ({ onTestFinished }) => {
    const sandbox = createSandbox();
    onTestFinished(sandbox.dispose);
    const program = sandbox.program('atris.cjs', DISHONEST_ATRIS);
    const { breaches } = await soak({ runs: 12, seed: 1, atOnce: 1, program, patienceMs: 0 });
    expect(Object.keys(breaches).filter((kind) => breaches[kind].length === 0)).toEqual([]);
  });

  test.for(['memoryMb', 'descriptors', 'children'])('catches a host that grows in %s', async (what, context) => {
    const host = execa(process.execPath, ['-e', LEAKING_HOST], { reject: false });
    context.onTestFinished(() => void host.stdin.end());
    const measureAfter = async (order) => {
      host.stdin.write(order);
      await once(host.stdout, 'data');
      return measureHost({ pid: host.pid, agents: [] });
    };
    await measureAfter('nothing');
    const before = await measureAfter('nothing');
    expect(growthOf(before, await measureAfter('nothing'))).toEqual([]);
    expect(growthOf(before, await measureAfter(what))).toEqual([expect.stringMatching(`^${what} grew`)]);
  });

  test('plans the same runs for the same seed', () => {
    expect(planRuns({ runs: 20, seed: 7 })).toEqual(planRuns({ runs: 20, seed: 7 }));
    expect(planRuns({ runs: 20, seed: 7 })).not.toEqual(planRuns({ runs: 20, seed: 8 }));
  });
});
