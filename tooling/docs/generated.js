import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { root } from '../scripts/prepare.js';
import { renderReference } from './reference.js';
import { renderSettingsSchema } from './settings-schema.js';

const titleOf = (page) => /^# (.*)/.exec(readFileSync(join(root, 'docs', page), 'utf8'))[1];

/** What each generated file should hold, as the formatter would leave it. */
export function generatedFiles(commands) {
  const drafts = {
    'docs/commands.md': renderReference(commands, titleOf),
    'apps/cli/settings.schema.json': renderSettingsSchema(),
  };
  return Promise.all(
    Object.entries(drafts).map(async ([path, input]) => {
      const options = { cwd: root, input, preferLocal: true, stripFinalNewline: false };
      return { path, content: (await execa('biome', ['format', `--stdin-file-path=${path}`], options)).stdout };
    }),
  );
}
