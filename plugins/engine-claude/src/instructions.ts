import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Claude Code's flags without their dashes. One that takes no value has `null`. */
export type Flags = Record<string, string | null>;

const CLAUDE_FILES = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md'];

/** Brings back the repository's instruction files, which Claude Code drops along with the project's settings. */
export function instructionsFor(cwd: string): { flags: Flags; env?: Record<string, string> } {
  const claudeFiles = CLAUDE_FILES.map((name) => join(cwd, name)).filter(existsSync);
  const agentsFile = join(cwd, 'AGENTS.md');
  // Claude follows links, so a cloned repository could have any private file sent to the model.
  const isInside = (path: string): boolean => realpathSync(path).startsWith(realpathSync(cwd) + sep);
  if (!claudeFiles.every(isInside)) return { flags: {} };

  // Claude falls back to AGENTS.md in a project, but not in an added folder.
  const usesAgentsFile = claudeFiles.length === 0 && existsSync(agentsFile) && isInside(agentsFile);
  return {
    flags: { 'add-dir': cwd, ...(usesAgentsFile && { 'append-system-prompt-file': agentsFile }) },
    env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' },
  };
}
