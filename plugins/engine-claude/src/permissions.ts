import type { Access, AllowedCommand, EngineRequest } from '@atris/core';

export interface Permissions {
  mode: 'dontAsk' | 'default' | 'acceptEdits';
  /** Without this, the model gets them all. */
  tools?: string[];
  /** Rules go in a settings file, because `--allowedTools` splits its value at commas and spaces. */
  settings: { permissions?: object; [name: string]: unknown };
}

const READING_TOOLS = ['Read', 'Grep', 'Glob'];
const CHANGING_TOOLS = ['Edit', 'Write', 'NotebookEdit', 'Bash'];

export function permissionsFor({ access, askFirst, forbidden }: EngineRequest): Permissions {
  const base = permissionsOf(access);
  const deny = denyRules(forbidden, askFirst);
  if (!askFirst && deny.length === 0) return base;
  // An `ask` rule outranks the user's own `allow` rules, and Claude Code's list of harmless commands.
  const permissions = { ...base.settings.permissions, deny, ...(askFirst && { ask: CHANGING_TOOLS }) };
  // Inside the user's sandbox, commands would run unasked.
  const asking = askFirst && { sandbox: { autoAllowBashIfSandboxed: false } };
  const hasNoShell = !askFirst && forbidden?.commands.length && access.mode === 'edit' && access.commands.length === 0;
  return {
    mode: askFirst ? 'default' : base.mode,
    tools: hasNoShell ? base.tools?.filter((tool) => tool !== 'Bash') : base.tools,
    settings: { ...base.settings, ...asking, permissions },
  };
}

/** No allowlist is enough: `acceptEdits` runs `rm`, `mv` and any command that only reads, with no rule. */
function denyRules(forbidden: EngineRequest['forbidden'], askFirst = false): string[] {
  if (!forbidden) return [];
  const root = forbidden.root.replace(/[[\]*?]/g, '\\$&');
  const onPaths = (tool: string, globs: readonly string[]): string[] =>
    globs.flatMap((glob) => [glob, `${glob}/**`]).map((glob) => `${tool}(${escaped(`/${root}/${glob}`)})`);
  const reads = onPaths('Read', forbidden.reads);
  // What atris is asked about it refuses itself, and can then name the rule.
  if (askFirst) return reads;
  return [
    ...reads,
    ...onPaths('Edit', forbidden.writes),
    ...forbidden.commands.map((glob) => `Bash(${escaped(glob)})`),
  ];
}

function escaped(text: string): string {
  return text.replace(/[\\()]/g, '\\$&');
}

function permissionsOf(access: Access): Permissions {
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
        tools: [...READING_TOOLS, ...CHANGING_TOOLS],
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
  const literal = escaped(command);
  // An exact rule cannot hold a literal `*`: there it matches any text. A prefix rule is the narrowest that can.
  return anyArguments || command.includes('*') ? `Bash(${literal}:*)` : `Bash(${literal})`;
}
