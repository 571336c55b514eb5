// A lockfile that names a host installs only for those who can reach it.
import { readFileSync } from 'node:fs';

const path = process.argv[2] ?? new URL('../../pnpm-lock.yaml', import.meta.url);
const offending = readFileSync(path, 'utf8')
  .split('\n')
  .filter((line) => /:\/\/|tarball/.test(line));
console.log(
  offending.length > 0 ? `The lockfile names a host:\n${offending.join('\n')}` : 'The lockfile names no host.',
);
process.exitCode = offending.length > 0 ? 1 : 0;
