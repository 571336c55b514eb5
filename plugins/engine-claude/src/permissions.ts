import type { Access, AllowedCommand } from '@atris/core';

export interface Permissions {
  mode: 'dontAsk' | 'acceptEdits';
  /** Without this, the model gets them all. */
  tools?: string[];
  /** Rules go in a settings file, because `--allowedTools` splits its value at commas and spaces. */
  settings: object;
}

const READING_TOOLS = ['Read', 'Grep', 'Glob'];

export function permissionsFor(access: Access): Permissions {
  switch (access.mode) {
    case 'read-only':
      return {
        // Plan mode is no substitute: it swaps Haiku for Sonnet, and exits 1 after a blocked command.
        mode: 'dontAsk',
        tools: READING_TOOLS,
        // Even the user's own hooks may write, or run the repository's scripts.
        settings: { disableAllHooks: true },
      };
    case 'edit':
      return {
        mode: 'acceptEdits',
        // Skills and subagents are left out, since a repository can define them with permissions of their own.
        tools: [...READING_TOOLS, 'Edit', 'Write', 'NotebookEdit', 'Bash'],
        // The memory folder lies outside the work folder, and would be writable with no rule.
        settings: { autoMemoryEnabled: false, permissions: { allow: access.commands.map(ruleFor) } },
      };
    case 'unrestricted':
      return {
        // Claude refuses to start as root with its permission checks skipped, so the tools are allowed by name.
        mode: 'acceptEdits',
        settings: {
          permissions: { allow: ['Bash', 'Read', 'Edit', 'Write', 'NotebookEdit', 'WebFetch', 'WebSearch'] },
        },
      };
  }
}

function ruleFor({ command, anyArguments }: AllowedCommand): string {
  const literal = command.replace(/[\\()]/g, '\\$&');
  // An exact rule cannot hold a literal `*`: there it matches any text. A prefix rule is the narrowest that can.
  return anyArguments || command.includes('*') ? `Bash(${literal}:*)` : `Bash(${literal})`;
}
