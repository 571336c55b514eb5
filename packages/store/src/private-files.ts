import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';

export const PRIVATE_FILE = 0o600;

export function makePrivateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return path;
}

/** A reader sees the old contents or the new, never a part. A link at `path` is replaced, not followed. */
export function replaceFile(path: string, content: string | Uint8Array, mode: number = PRIVATE_FILE): void {
  const draft = `${path}.${process.pid}.${Date.now()}.tmp`;
  try {
    writeFileSync(draft, content, { mode, flag: 'wx' });
    renameSync(draft, path);
  } catch (error) {
    // On a full disk, the draft is made and its contents do not fit.
    if (existsSync(draft)) rmSync(draft);
    throw error;
  }
}
