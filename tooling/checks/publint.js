// Checks that each public package's tarball is fit to publish. The packages must be built.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { packAll } from '../scripts/pack.js';
import { root } from '../scripts/prepare.js';

const REQUIRED_FILES = ['LICENSE', 'README.md'];

const changesets = readdirSync(join(root, '.changeset'))
  .map((file) => readFileSync(join(root, '.changeset', file), 'utf8'))
  .join('\n');

async function problemsOf({ name, version, tarball }) {
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  const files = execaSync('tar', ['-tzf', tarball], { lines: true }).stdout;
  const staysUnversioned = version === '0.0.0' && !new RegExp(`^['"]${name}['"]:`, 'm').test(changesets);
  return [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...REQUIRED_FILES.filter((file) => !files.includes(`package/${file}`)).map((file) => `The tarball has no ${file}.`),
    ...(staysUnversioned ? ['No changeset gives it a first version.'] : []),
  ].map((problem) => `${name}: ${problem}`);
}

const folder = mkdtempSync(join(tmpdir(), 'atris-packs-'));
try {
  const packages = packAll(folder);
  const problems = (await Promise.all(packages.map(problemsOf))).flat();
  console.log(problems.join('\n') || `All ${packages.length} public packages are fit to publish.`);
  process.exitCode = problems.length > 0 ? 1 : 0;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
