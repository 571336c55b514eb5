import type { Machine } from '@atris/core';

export const INSTALL = 'curl -fsSL https://cli.devin.ai/install.sh | bash';

/** Unofficial API clients share the name. The official program's versions start at 3000. */
export async function readVersion(machine: Machine): Promise<string | null> {
  const { exitCode, stdout } = await machine.run(['--version']);
  if (exitCode === null) return null;
  const [, version, major] = /^devin ((\d+)\.\S+)/m.exec(stdout) ?? [];
  if (version && Number(major) >= 3000) return version;
  throw new Error(`The devin on PATH is not the official Devin CLI, version 3000 or later. Install it: ${INSTALL}`);
}
