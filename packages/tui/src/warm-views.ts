import type { HostStatus } from '@atris/sdk';
import { duration } from './figures.ts';
import { type Paint, table } from './text.ts';

const NO_HOST = 'No warm host is running. One starts with the next run that needs it.';

export function renderWarmHosts(hosts: readonly HostStatus[], paint: Paint): string {
  const views = hosts.map(({ pid, agents, isHung }) => {
    if (isHung) return `The warm host (process ${pid}) does not answer; \`atris warm stop\` ends it.`;
    if (agents.length === 0) return `The warm host (process ${pid}) holds no agent.`;
    const rows = agents.map(({ engine, pid, busy, idleSeconds, turns, cwd }) => [
      engine,
      String(pid),
      busy ? 'at work' : `idle for ${duration(idleSeconds * 1000)}`,
      String(turns),
      cwd,
    ]);
    return `The warm host is process ${pid}.\n${table([['ENGINE', 'PROCESS', 'STATE', 'TURNS', 'FOLDER'], ...rows], paint)}`;
  });
  return views.join('\n\n') || NO_HOST;
}

export function renderStoppedHosts(hosts: readonly HostStatus[]): string {
  const agents = hosts.flatMap((host) => host.agents).length;
  return hosts.length > 0 ? `Stopped the warm host and ${agents} agent${agents === 1 ? '' : 's'}.` : NO_HOST;
}
