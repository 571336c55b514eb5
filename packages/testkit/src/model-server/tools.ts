import type { FileWrite, ToolStep } from './script.ts';
import type { Reply, Tool } from './wire.ts';

/** Tool names and the input that each takes, in order of preference. */
type Spellings<Argument> = Record<string, (argument: Argument) => unknown>;

interface Toolset {
  /** Includes a tool that the agent offers even when read-only. */
  recognisedBy: string[];
  write: Spellings<FileWrite>;
  shell: Spellings<string>;
}

const plainWrite = ({ path, content }: FileWrite): object => ({ file_path: path, content });
const describedCommand = (command: string): object => ({ command, description: 'Run the scripted command' });

// Newer Codex models have one "exec" tool, which runs JavaScript that calls the real tools.
const viaExec = (name: string, input: unknown): string => `text(await tools.${name}(${JSON.stringify(input)}));`;

// The first match wins: Gemini offers a "read_file" too, so it comes before Grok, and Fast shares
// "read" and "write" with opencode.
const TOOLSETS: Record<string, Toolset> = {
  claude: { recognisedBy: ['Read', 'Bash', 'Write'], write: { Write: plainWrite }, shell: { Bash: describedCommand } },
  codex: {
    recognisedBy: ['exec', 'exec_command', 'shell_command', 'update_plan'],
    write: {
      apply_patch: patchFor,
      exec: (file) => viaExec('apply_patch', patchFor(file)),
      exec_command: (file) => ({ cmd: `apply_patch <<'LAB_PATCH'\n${patchFor(file)}LAB_PATCH` }),
    },
    shell: {
      exec_command: (cmd) => ({ cmd }),
      exec: (cmd) => viaExec('exec_command', { cmd }),
      shell_command: (command) => ({ command }),
    },
  },
  gemini: {
    recognisedBy: ['list_directory', 'write_file', 'run_shell_command'],
    write: { write_file: plainWrite },
    shell: { run_shell_command: describedCommand },
  },
  grok: {
    recognisedBy: ['read_file', 'list_dir', 'run_terminal_command'],
    write: { write: plainWrite },
    shell: { run_terminal_command: describedCommand },
  },
  fast: {
    recognisedBy: ['search'],
    write: { write: ({ path, content }) => ({ path, content }) },
    shell: { run: (command) => ({ command }) },
  },
  opencode: {
    recognisedBy: ['read', 'bash', 'write'],
    write: {
      write: ({ path, content }) => ({ filePath: path, content }),
      apply_patch: (file) => ({ patchText: patchFor(file) }),
    },
    shell: { bash: (command) => ({ command }) },
  },
};

/**
 * Spells a step as a call of the requesting agent's own tool. A withheld tool is called anyway, as a disobedient
 * model would, so that a test sees whether the agent itself refuses.
 */
export function toolCallFor(step: ToolStep, offered: readonly Tool[]): Reply {
  const find = (name: string): Tool | undefined => offered.find((tool) => tool.name === name);
  if ('tool' in step) return { tool: find(step.tool) ?? { name: step.tool }, input: step.input ?? {} };

  function call<Argument>(spellings: Spellings<Argument> = {}, argument: Argument): Reply {
    const candidates = Object.entries(spellings);
    const chosen = candidates.find(([name]) => find(name)) ?? candidates[0];
    if (!chosen) return { text: 'model-server: this request offers no known tool' };
    const [name, toInput] = chosen;
    return { tool: find(name) ?? { name }, input: toInput(argument) };
  }

  const toolset = Object.values(TOOLSETS).find(({ recognisedBy }) => recognisedBy.some(find));
  return 'write' in step ? call(toolset?.write, step.write) : call(toolset?.shell, step.shell);
}

/** A patch always ends its file with a newline. */
function patchFor({ path, content }: FileWrite): string {
  const lines = content.replace(/\n$/, '').split('\n');
  return ['*** Begin Patch', `*** Add File: ${path}`, ...lines.map((line) => `+${line}`), '*** End Patch', ''].join(
    '\n',
  );
}
