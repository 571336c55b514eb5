import type { Machine } from '@atris/core';

export const INSTALL = 'curl -fsSL https://antigravity.google/cli/install.sh | bash';

/** The first version that reads a prompt from stdin. */
const MINIMUM = '1.1.15';

export async function readVersion(machine: Machine): Promise<string | null> {
  const version = /\d+\.\d+\.\d+/.exec((await machine.run(['--version'])).stdout)?.[0];
  if (version && version.localeCompare(MINIMUM, 'en', { numeric: true }) < 0) {
    throw new Error(`agy ${version} is too old: atris needs ${MINIMUM} or later. Update it: ${INSTALL}`);
  }
  return version ?? null;
}
