import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type {
  PermissionOption,
  ReadTextFileRequest,
  RequestPermissionResponse,
  WriteTextFileRequest,
} from '@agentclientprotocol/sdk';
import type { Action, EngineRequest } from '@atris/core';
import { isAuthorized } from '../authorize.ts';
import { RemoteError } from '../warm/channel.ts';

const RESOURCE_NOT_FOUND = -32002;
const LARGEST_FILE = 8 * 1024 * 1024;

/** An action that cannot be told is allowed only to an unrestricted run. Even that writes only in the work folder. */
export function isAllowed(request: EngineRequest, actions: readonly Action[] | undefined): boolean {
  const isAuthorizedHere = (action: Action): boolean => isAuthorized(request, action);
  if (request.access.mode !== 'unrestricted') return actions?.every(isAuthorizedHere) ?? false;
  return (actions ?? []).filter(({ kind }) => kind === 'write').every(isAuthorizedHere);
}

/** By kind, never by position. "Always" would outlast the run, and in some agents is saved to the user's settings. */
export function chooseOption(options: readonly PermissionOption[], allowed: boolean): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === (allowed ? 'allow_once' : 'reject_once'));
  return { outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' } };
}

export function readTextFile(cwd: string, { path, line, limit }: ReadTextFileRequest): { content: string } {
  const file = resolve(cwd, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new RemoteError({ code: RESOURCE_NOT_FOUND, message: `Resource not found: ${path}` });
  // Reading a pipe would never end.
  if (!stats.isFile() || stats.size > LARGEST_FILE) throw new Error(`${path} is not a file of at most 8 MB.`);
  const first = Math.max((line ?? 1) - 1, 0);
  const lines = readFileSync(file, 'utf8').split(/(?<=\n)/);
  return { content: lines.slice(first, first + (limit ?? lines.length)).join('') };
}

export function writeTextFile(cwd: string, { path, content }: WriteTextFileRequest): object {
  const file = resolve(cwd, path);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${path} is not a file.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return {};
}
