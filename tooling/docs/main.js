// Writes the command reference and the settings schema from the code.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepare, root } from '../scripts/prepare.js';

prepare();
// These read what has just been built.
const [{ loadCommands }, { generatedFiles }] = await Promise.all([import('./commands.js'), import('./generated.js')]);
for (const { path, content } of await generatedFiles(await loadCommands())) {
  writeFileSync(join(root, path), content);
  console.log(`Wrote ${path}`);
}
