import type { Access, AllowedCommand } from '@atris/core';

type Rule = Readonly<Record<string, string | number | boolean | readonly string[]>>;

const READ_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search'];
const EDIT_TOOLS = ['write_file', 'replace'];
const SHELL_TOOL = 'run_shell_command';
const ASK_FIRST: Rule = { toolName: [...EDIT_TOOLS, SHELL_TOOL], decision: 'ask_user', priority: 990 };

/** The CLI swaps each `@word` of a prompt for the path of any file with a like name, unless it has no glob tool. */
export function promptPolicy(prompt: string): string {
  return /@\S/.test(prompt) ? toToml({ toolName: 'glob', decision: 'deny', priority: 999 }) : '';
}

/** No approval mode is enough: in any of them the model can enter plan mode and leave it with everything approved. */
export function accessPolicy(access: Exclude<Access, { mode: 'unrestricted' }>, askFirst = false): string {
  const changes = askFirst
    ? [ASK_FIRST]
    : access.mode === 'edit'
      ? [allow({ toolName: EDIT_TOOLS }), ...access.commands.flatMap(commandRules)]
      : [];
  const rules: Rule[] = [
    { toolName: '*', decision: 'deny', priority: 980 },
    allow({ toolName: READ_TOOLS }),
    ...changes,
  ];
  return rules.map(toToml).join('');
}

function commandRules({ command, anyArguments }: AllowedCommand): Rule[] {
  // The CLI checks a redirected command twice: whole, and without the redirection.
  const bare = /^([^'"<>]+?)\s+\d?[<>]/.exec(command)?.[1];
  return [
    ...(anyArguments ? [allow({ toolName: SHELL_TOOL, commandPrefix: command })] : []),
    ...[command, `${command} 2>&1`, ...(bare ? [bare] : [])].map(exactly),
  ];
}

/** The pattern is matched against the command as JSON, so its closing quote marks the end. */
function exactly(command: string): Rule {
  // Hex escapes, because the CLI drops a pattern in which an escaped bracket looks like a nested quantifier.
  const commandRegex = JSON.stringify(command)
    .slice(1)
    .replace(/[\\^$.*+?()[\]{}|]/g, (character) => `\\x${character.charCodeAt(0).toString(16)}`);
  return allow({ toolName: SHELL_TOOL, commandRegex, allowRedirection: true, priority: 995 });
}

function allow(rule: Rule): Rule {
  return { decision: 'allow', priority: 990, ...rule };
}

function toToml(rule: Rule): string {
  const lines = Object.entries(rule).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[rule]]\n${lines.join('')}`;
}
