import type { Machine, Model } from '@atris/core';

// No tiers: which models exist depends on the providers that the user has set up.
export const models: readonly Model[] = [{ id: 'opencode/muse-spark-1.3-contributor-free', verified: '2026-09-23' }];

interface SessionExport {
  messages: { info: { role: string; providerID?: string; modelID?: string } }[];
}

export async function listModels(machine: Machine): Promise<string[]> {
  const { stdout } = await machine.run(['models']);
  return stdout.match(/^[^\s/]+\/\S+$/gm) ?? [];
}

/** The model behind a session's last answer, as `provider/model`. The stream never names it. */
export async function modelOfSession(id: string, machine: Machine): Promise<string | undefined> {
  if (id.startsWith('-')) return undefined;
  const { stdout } = await machine.run(['export', id, '--pure', '--sanitize']);
  try {
    const { messages } = JSON.parse(stdout) as SessionExport;
    const info = messages.findLast((message) => message.info.role === 'assistant')?.info;
    return info?.modelID && `${info.providerID}/${info.modelID}`;
  } catch {
    return undefined;
  }
}
