import { readdirSync } from 'node:fs';
import { allPids, isRunning, readProc } from '../../apps/cli/test/faults/rig/audit.js';

const PIPES_PER_AGENT = 3;
const MOST_IDLE_AGENTS = 8;
// V8 sizes its heap by the traffic. Over 1,000 runs the host goes up and down by about 25 MB, with no trend.
const MEMORY_SLACK_MB = 32;

/** What a host at rest holds, beyond what its idle agents account for. */
export function measureHost({ pid, agents }) {
  const parentOf = (child) => Number(/^PPid:\s*(\d+)/m.exec(readProc(child, 'status'))?.[1]);
  const children = allPids().filter((child) => parentOf(child) === pid && isRunning(child));
  // While it has agents, it has one watchdog, on one pipe.
  const watchdogs = Math.min(agents.length, 1);
  return {
    pid,
    agents: agents.length,
    busyAgents: agents.filter(({ busy }) => busy).length,
    memoryMb: Math.round(Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, 'status'))?.[1]) / 1024),
    descriptors: readdirSync(`/proc/${pid}/fd`).length - PIPES_PER_AGENT * agents.length - watchdogs,
    children: children.length - agents.length - watchdogs,
  };
}

export function growthOf(before, after) {
  if (before.pid !== after.pid) return ['The warm host did not last.'];
  const grown = (name, slack) =>
    after[name] > before[name] + slack && `${name} grew from ${before[name]} to ${after[name]}.`;
  return [
    grown('memoryMb', MEMORY_SLACK_MB),
    grown('descriptors', 0),
    grown('children', 0),
    after.busyAgents > 0 && `${after.busyAgents} agents are busy with no run.`,
    after.agents > MOST_IDLE_AGENTS && `${after.agents} agents are kept warm.`,
  ].filter(Boolean);
}
