import { type Access, type AllowedCommand, AtrisError } from '@atris/core';
import { editRules } from './edit-rules.ts';
import { literal, type Rule } from './patterns.ts';

type Restricted = Exclude<Access, { mode: 'unrestricted' }>;

interface ConfigOptions {
  access: Restricted;
  askFirst?: boolean;
  instructions: readonly string[];
  /** URLs of plugins to load beside the user's. */
  plugins: readonly string[];
  cwd: string;
  /** Whether opencode starts in another folder than `cwd`. */
  startsOutside: boolean;
  /** The user's own OPENCODE_CONFIG_CONTENT. */
  userConfig?: string;
}

export interface UserConfig {
  $schema?: string;
  model?: string;
  agent?: Record<string, object>;
  experimental?: object;
  plugin?: unknown[];
  instructions?: string[];
}

// An agent's rules come after all others. The built-in `plan` still has a shell.
export const AGENTS = { 'read-only': 'atris-ask', edit: 'atris-build' } as const;

export function restrictedConfig(options: ConfigOptions): string {
  const { access, askFirst, instructions, plugins, cwd, startsOutside, userConfig } = options;
  const user = parseUserConfig(userConfig);
  const permission = {
    '*': 'deny',
    read: { '*': 'allow', '*.env': 'deny', '*.env.*': 'deny', '*.env.example': 'allow' },
    grep: 'allow',
    glob: 'allow',
    ...(startsOutside && { external_directory: { [`${literal(cwd)}/*`]: 'allow' } }),
    ...(access.mode === 'edit' && {
      todowrite: 'allow',
      edit: Object.fromEntries(
        editRules(cwd).map(([path, rule]) => [path, askFirst && rule === 'allow' ? 'ask' : rule]),
      ),
      bash: askFirst ? 'ask' : Object.fromEntries(shellRules(access.commands)),
    }),
  };
  return JSON.stringify({
    ...user,
    agent: { ...user.agent, [AGENTS[access.mode]]: { mode: 'primary', permission } },
    instructions: [...(user.instructions ?? []), ...instructions],
    plugin: [...(user.plugin ?? []), ...plugins],
    // Otherwise the first refusal ends the turn.
    ...(askFirst && { experimental: { ...user.experimental, continue_loop_on_deny: true } }),
    // Each of these runs programs or filters that the repository chooses.
    formatter: false,
    lsp: false,
    snapshot: false,
  });
}

/** These match each command of a chain by itself, and hold even where the guard plugin does not load. */
function shellRules(commands: readonly AllowedCommand[]): Rule[] {
  const patterns = commands.flatMap(({ command, anyArguments }) => {
    const exact = literal(command.trim());
    return [exact, `${exact} ${anyArguments ? '*' : '2>&1'}`];
  });
  return [['*', 'deny'], ...patterns.map((pattern): Rule => [pattern, 'allow'])];
}

export function parseUserConfig(text: string | undefined): UserConfig {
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
