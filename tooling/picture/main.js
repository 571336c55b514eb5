// Makes docs/repl.svg from a real run of the REPL. Any other width or look needs --out.
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ensureAgentClis } from '../scripts/agent-clis.js';
import { assertCanRunOffline, runOffline } from '../scripts/offline.js';
import { prepare, root } from '../scripts/prepare.js';

const NARROWEST = 40;

function readOptions() {
  const options = {
    columns: { type: 'string' },
    light: { type: 'boolean' },
    'no-color': { type: 'boolean' },
    out: { type: 'string' },
  };
  const { out, ...look } = parseArgs({ options }).values;
  if (!out && Object.keys(look).length > 0) throw new Error('Name a file with --out, so that docs/repl.svg is kept.');
  const columns = Number(look.columns ?? 100);
  if (!Number.isInteger(columns) || columns < NARROWEST) {
    throw new Error(`--columns takes a whole number from ${NARROWEST} up.`);
  }
  return {
    columns,
    theme: look.light ? 'light' : 'dark',
    hasColor: !look['no-color'],
    out: out ? resolve(process.env.INIT_CWD ?? '', out) : join(root, 'docs/repl.svg'),
  };
}

try {
  const options = readOptions();
  assertCanRunOffline();
  prepare();
  const command = [process.execPath, fileURLToPath(new URL('capture.js', import.meta.url)), JSON.stringify(options)];
  process.exitCode = await runOffline(command, { env: { AGENT_CLIS: ensureAgentClis() } });
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
