import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Access, EngineRequest, Invocation, RunContext } from '@atris/core';
import { foldersWithProjectConfig } from './config.ts';

const HEADLESS = [
  'exec',
  '--json',
  '--skip-git-repo-check',
  '--config=approval_policy="never"',
  // Otherwise a refused connection is retried for ever, with ever longer silences between the notices.
  '--config=features.unbounded_connection_retries=false',
];

// A command that matches an "allow" rule runs outside the sandbox, hence --ignore-rules.
const SANDBOXES: Record<Access['mode'], string[]> = {
  'read-only': ['--sandbox=read-only', '--ignore-rules'],
  edit: [
    '--sandbox=workspace-write',
    '--ignore-rules',
    '--config=sandbox_workspace_write.writable_roots=[]',
    '--config=sandbox_workspace_write.exclude_slash_tmp=true',
  ],
  unrestricted: ['--sandbox=danger-full-access'],
};

export function invoke({ prompt, cwd, access, model, effort, resume }: EngineRequest, context: RunContext): Invocation {
  const distrusted = access.mode === 'unrestricted' ? [] : foldersWithProjectConfig(cwd, context.env);
  return {
    // Each value is joined to its flag or follows `--`, so that none can be read as a flag itself.
    args: [
      ...HEADLESS,
      ...SANDBOXES[access.mode],
      ...(distrusted.length > 0 ? [distrustFlag(distrusted)] : []),
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--config=model_reasoning_effort="${effort}"`] : []),
      ...(resume ? ['resume', '--', resume] : []),
      '-',
    ],
    // The sandbox leaves TMPDIR writable, and the shared one may hold other runs' files.
    env: access.mode === 'edit' ? { TMPDIR: context.scratchDir } : {},
    stdin: prompt + instructionsReminder(distrusted, cwd),
  };
}

/** In a project that the user once trusted, Codex starts the repository's MCP servers outside any sandbox. */
function distrustFlag(folders: readonly string[]): string {
  // An inline table, because a dotted key would be split at the dots in a path.
  const entries = folders.map((folder) => `${JSON.stringify(folder)}={trust_level="untrusted"}`);
  return `--config=projects={${entries.join(',')}}`;
}

/** Codex does not load the AGENTS.md of a distrusted project, but the model can still read it. */
function instructionsReminder(distrusted: readonly string[], cwd: string): string {
  if (distrusted.length === 0) return '';
  const files = [...new Set([...distrusted, cwd])].map((folder) => join(folder, 'AGENTS.md')).filter(existsSync);
  return files.length > 0 ? `\n\nFirst read this project's instructions in ${files.join(' and ')}.` : '';
}
