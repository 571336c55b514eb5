import { type Access, type AllowedCommand, AtrisError } from '@atris/core';
import { editRules } from './edit-rules.ts';
import { literal, type Rule } from './patterns.ts';

type Restricted = Exclude<Access, { mode: 'unrestricted' }>;

interface ConfigOptions {
  access: Restricted;
  instructions: readonly string[];
  cwd: string;
  /** Whether opencode starts in another folder than `cwd`. */
  startsOutside: boolean;
  /** The user's own OPENCODE_CONFIG_CONTENT. */
  userConfig?: string;
}

interface UserConfig {
  agent?: object;
  instructions?: string[];
}

// An agent's rules come after all others. The built-in `plan` still has a shell.
export const AGENTS = { 'read-only': 'atris-ask', edit: 'atris-build' } as const;

export function restrictedConfig({ access, instructions, cwd, startsOutside, userConfig }: ConfigOptions): string {
  const user = parseUserConfig(userConfig);
  const permission = {
    '*': 'deny',
    read: { '*': 'allow', '*.env': 'deny', '*.env.*': 'deny', '*.env.example': 'allow' },
    grep: 'allow',
    glob: 'allow',
    ...(startsOutside && { external_directory: { [`${literal(cwd)}/*`]: 'allow' } }),
    ...(access.mode === 'edit' && {
      todowrite: 'allow',
      edit: Object.fromEntries(editRules(cwd)),
      bash: Object.fromEntries(shellRules(access.commands)),
    }),
  };
  return JSON.stringify({
    ...user,
    agent: { ...user.agent, [AGENTS[access.mode]]: { mode: 'primary', permission } },
    instructions: [...(user.instructions ?? []), ...instructions],
    // Each of these runs programs or filters that the repository chooses.
    formatter: false,
    lsp: false,
    snapshot: false,
  });
}

/** opencode matches each command of a chain by itself, with its redirections. */
function shellRules(commands: readonly AllowedCommand[]): Rule[] {
  const open = commands.filter(({ anyArguments }) => anyArguments).map(({ command }) => literal(command.trim()));
  const exact = commands.map(({ command }) => literal(command.trim()));
  const allow = (pattern: string): Rule => [pattern, 'allow'];
  return [
    ['*', 'deny'],
    ...open.map((command) => allow(`${command} *`)),
    // Arguments may not send output to a file.
    ['*>*', 'deny'],
    ...open.map((command) => allow(`${command} * 2>&1`)),
    ['*>*>*', 'deny'],
    ...exact.flatMap((command) => [allow(command), allow(`${command} 2>&1`)]),
  ];
}

function parseUserConfig(text: string | undefined): UserConfig {
  if (!text?.trim()) return {};
  const json = text
    .replace(/("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\//g, '$1')
    .replace(/("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g, '$1');
  try {
    return JSON.parse(json) as UserConfig;
  } catch (cause) {
    throw new AtrisError('settings', 'OPENCODE_CONFIG_CONTENT is not valid JSON. Fix it or unset it.', { cause });
  }
}
