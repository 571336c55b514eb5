import { isAbsolute } from 'node:path';
import type { Environment } from '@atris/core';
import { capture } from '@atris/process';
import { isWithin } from './paths.ts';

// An editable install is a line in a .pth file, or a finder module that maps each package to its folder.
const LIST_SOURCES = `
import os, sys
finders = [module for name, module in sys.modules.items() if name.startswith('__editable__')]
mapped = [os.path.dirname(path) for finder in finders for path in getattr(finder, 'MAPPING', {}).values()]
print('\\n'.join(os.path.realpath(path) for path in sys.path + mapped if path))
`;

/** The folders of the user's checkout from which this environment's Python imports. */
export async function pythonSourcesIn(checkout: string, env: Environment): Promise<string[]> {
  const { stdout } = await capture({ file: 'python3', args: ['-c', LIST_SOURCES], cwd: '/', env, timeoutMs: 10_000 });
  return stdout.split('\n').filter((path) => isAbsolute(path) && isWithin(checkout, path));
}
