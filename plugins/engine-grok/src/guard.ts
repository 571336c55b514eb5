// Grok's own rules are no allowlist: `touch` runs unasked on any path, an edit follows a link out of the folder,
// and a call that no rule approves ends the whole turn. A hook's refusal goes back to the model, which carries on.
import { join } from 'node:path';
import { type AllowedCommand, allowedCommandPattern, describeAllowedCommand } from '@atris/core';

const APPROVED = 'approved-';

/**
 * No rule can approve a command with an assignment, a variable or a redirection. So the guard moves each allowed
 * command into a script, and only those scripts are approved. A guard that fails to run thus opens nothing.
 */
export function guardFlags(scratchDir: string): string[] {
  // A rule has no escapes, and a comma would split it.
  const scripts = join(scratchDir, APPROVED).replace(/[,()[\]{}*\\]/g, '?');
  return ['--allow=Edit(./**)', '--deny=Edit(./.git/**)', `--allow=Bash(sh ${scripts}*.sh)`];
}

export function guardHooks(scriptPath: string): object {
  // Grok lets a call through on any exit code but 2.
  return beforeChanges(`${quoted(process.execPath)} ${quoted(scriptPath)} || exit 2`);
}

/** Makes Grok ask even about what it takes for harmless, or what the user's own rules allow. */
export function askHooks(): object {
  const verdict = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'ask' } };
  return beforeChanges(`cat >/dev/null; echo ${quoted(JSON.stringify(verdict))}`);
}

function beforeChanges(command: string): object {
  return {
    PreToolUse: [
      { matcher: 'Bash|Edit|Write|search_replace|write', hooks: [{ type: 'command', command, timeout: 60 }] },
    ],
  };
}

/**
 * The hook's program. It is text so that it needs no path into this package, which a host may have bundled.
 * `scratchDir` goes with `guardFlags`. Without it a command stays as it is, for the runner to approve over ACP.
 */
export function guardScript(cwd: string, commands: readonly AllowedCommand[], scratchDir?: string): string {
  const list = commands.map(describeAllowedCommand);
  const rules = {
    cwd,
    pattern: allowedCommandPattern(commands),
    refusal: `Only these commands may run: ${list.join(', ')}`,
    scriptPrefix: scratchDir && join(scratchDir, APPROVED),
    runPrefix: scratchDir && `sh ${quoted(join(scratchDir, APPROVED)).slice(0, -1)}`,
  };
  return `import { randomUUID } from 'node:crypto';
import { lstatSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

const { cwd, pattern, refusal, scriptPrefix, runPrefix } = ${JSON.stringify(rules)};
const { toolName, toolInput, toolInputTruncated } = JSON.parse(readFileSync(0, 'utf8'));

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

function realTarget(path) {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(realTarget(dirname(path)), basename(path));
}

if (toolInputTruncated) refuse('This call is too large to check. Split it into smaller ones.');
if (toolName === 'run_terminal_command') {
  if (!new RegExp(pattern).test(toolInput.command.trim())) refuse(refusal);
  if (!scriptPrefix) process.exit(0);
  const name = randomUUID() + '.sh';
  writeFileSync(scriptPrefix + name, toolInput.command, { mode: 0o600 });
  const updatedInput = { ...toolInput, command: runPrefix + name + "'" };
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput } }));
} else {
  const path = toolInput.file_path;
  const [top] = relative(realpathSync(cwd), realTarget(resolve(cwd, path))).split(sep);
  const isRoundabout = path.startsWith('~') || path.split('/').includes('..');
  if (isRoundabout || top === '..' || top.toLowerCase() === '.git') {
    refuse('Only files inside the work folder, and outside .git, may be edited. Use a path without "..".');
  }
}
`;
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
