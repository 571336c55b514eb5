import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** What turns wrote against a rule. Each file may be the only copy of an edit, so only the user removes it. */
export interface SetAside {
  folder: string;
  files: number;
}

export function setAsideIn(home: string): SetAside | null {
  const folder = join(home, 'set-aside');
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = entries.filter((entry) => !entry.isDirectory()).length;
  return files > 0 ? { folder, files } : null;
}
