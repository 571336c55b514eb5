import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cachedInstall } from './cached-install.js';

const MANIFEST = new URL('../agent-clis/package.json', import.meta.url);

/** The folder whose `node_modules/.bin` holds the pinned CLIs: AGENT_CLIS, or a copy installed on first use. */
export function ensureAgentClis() {
  if (!process.env.AGENT_CLIS) return cachedInstall('agent-clis', readFileSync(MANIFEST, 'utf8'));
  const folder = resolve(process.env.AGENT_CLIS);
  if (existsSync(join(folder, 'node_modules', '.bin'))) return folder;
  throw new Error(`AGENT_CLIS is ${folder}, which has no node_modules/.bin. Unset it to install the pinned CLIs.`);
}
