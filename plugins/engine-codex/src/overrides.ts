import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Access, EngineRequest, Environment } from '@atris/core';
import { foldersWithProjectConfig } from './config.ts';

type Value = string | boolean | string[] | { [key: string]: Value };

/** A layer over config.toml. Its tables are merged with the user's. */
export type Overrides = Record<string, Value>;

const SANDBOXES: Record<Access['mode'], Overrides> = {
  'read-only': { sandbox_mode: 'read-only' },
  edit: {
    sandbox_mode: 'workspace-write',
    sandbox_workspace_write: { writable_roots: [], exclude_slash_tmp: true },
  },
  unrestricted: { sandbox_mode: 'danger-full-access' },
};

/** How Codex is set up for a request, on either lane. */
export function setupFor(
  { prompt, cwd, access, askFirst, forbidden, model, effort }: EngineRequest,
  env: Environment,
): { overrides: Overrides & { features: Overrides }; prompt: string } {
  // In a project that the user once trusted, Codex starts the repository's MCP servers outside any sandbox.
  const distrusted = access.mode === 'unrestricted' ? [] : foldersWithProjectConfig(cwd, env);
  const projects = Object.fromEntries(distrusted.map((folder) => [folder, { trust_level: 'untrusted' }]));
  const dropsShell = access.mode !== 'read-only' && Boolean(forbidden?.commands.length);
  return {
    overrides: {
      approval_policy: askFirst ? 'on-request' : 'never',
      // Otherwise a refused connection is retried for ever, with ever longer silences between the notices.
      features: { unbounded_connection_retries: false, ...(dropsShell && { shell_tool: false, unified_exec: false }) },
      // Whatever it does unasked can then change nothing.
      ...SANDBOXES[askFirst ? 'read-only' : access.mode],
      ...(distrusted.length > 0 && { projects }),
      ...(model && { model }),
      ...(effort && { model_reasoning_effort: effort }),
    },
    prompt: prompt + instructionsReminder(distrusted, cwd),
  };
}

/** With inline tables, because a dotted key would be split at the dots in a path. */
export function flagsOf(overrides: Overrides): string[] {
  return Object.entries(overrides).map(([key, value]) => `--config=${key}=${toToml(value)}`);
}

function toToml(value: Value): string {
  if (typeof value !== 'object' || Array.isArray(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}=${toToml(inner)}`);
  return `{${entries.join(',')}}`;
}

/** Codex does not load the AGENTS.md of a distrusted project, but the model can still read it. */
function instructionsReminder(distrusted: readonly string[], cwd: string): string {
  if (distrusted.length === 0) return '';
  const files = [...new Set([...distrusted, cwd])].map((folder) => join(folder, 'AGENTS.md')).filter(existsSync);
  return files.length > 0 ? `\n\nFirst read this project's instructions in ${files.join(' and ')}.` : '';
}
