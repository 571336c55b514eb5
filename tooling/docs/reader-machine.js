// The machine on which the manual's examples run: a small project, the built CLI, and engines with no model.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { root } from '../scripts/prepare.js';

export const CLI = join(root, 'apps/cli');

/** The files that examples name. Its check fails until an engine has worked on it. */
const PROJECT = {
  'package.json': '{ "scripts": { "test": "sh check.sh" } }\n',
  'check.sh': 'grep -q mended state.txt\n',
  'state.txt': 'broken\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }\n',
  'auth.ts': 'export function retry(timeout: number) {}\n',
  'test/.keep': '',
  'plan.md': '- [ ] Write CSV\n- [ ] Write JSON\n',
  'traceback.txt': 'TypeError: timeout is undefined\n    at retry (auth.ts:1:17)\n',
};

const ROSTER = 'search: claude\nbuild: claude\nreview: codex, backup grok\n';

const ENGINE = `case $(cat) in
  *'You are the judge'*) echo '{"complete": true, "confidence": 90, "findings": [], "remainingWork": []}' ;;
  *) echo mended > state.txt; echo $$ > work-$$.txt; echo 'It is in auth.ts.' ;;
esac`;

/** The program that the page on adapters describes. */
const WREN = `#!/bin/sh
cat > /dev/null
case $* in *nope*) echo '{"type": "error", "message": "There is no such model."}'; exit 1 ;; esac
echo '{"type": "message", "text": "OK"}'
echo '{"type": "done", "tokens": {"input": 120, "output": 8}}'`;

export function createReaderMachine({ hasEngines = true } = {}) {
  const sandbox = createSandbox();
  const repo = sandbox.repository(PROJECT, 'app');
  const stub = { command: ['sh', '-c', ENGINE] };
  const warm = { ...stub, acp: [process.execPath, join(CLI, 'test/acp-agent.js')] };
  const engines = { claude: stub, codex: stub, grok: stub, gemini: warm };
  if (hasEngines) {
    writeFiles(sandbox.home, { '.atris/settings.json': JSON.stringify({ engines }), '.atris/ROSTER.md': ROSTER });
    // An engine from the settings has no folder of skills, so one real adapter finds its program.
    sandbox.program('opencode', '#!/bin/sh\n');
  }
  sandbox.program('wren', WREN);
  symlinkSync(join(CLI, 'bin/run.cjs'), join(sandbox.bin, 'atris'));
  mkdirSync(join(sandbox.root, 'node_modules/@atris'), { recursive: true });
  for (const name of ['core', 'sdk', 'testkit'])
    symlinkSync(join(root, 'packages', name), join(sandbox.root, 'node_modules/@atris', name));

  const env = { ...sandbox.env, NODE_COMPILE_CACHE: join(root, 'node_modules/.cache/docs-examples') };
  return {
    sandbox,
    repo,
    /** Rejects, with the output, at the first line that fails. */
    shell(script, options = {}) {
      const lines = script.split('\n').filter((line) => line.trim());
      // `sh -e` would go on after the left side of an `&&` has failed.
      const guarded = lines.map((line) => `{ ${line}\n} || exit`).join('\n');
      return execa('sh', ['-xc', guarded], { cwd: repo.dir, env, extendEnv: false, stdin: 'ignore', ...options });
    },
  };
}
