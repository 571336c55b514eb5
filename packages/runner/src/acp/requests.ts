import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type {
  PermissionOption,
  ReadTextFileRequest,
  RequestPermissionResponse,
  WriteTextFileRequest,
} from '@agentclientprotocol/sdk';
import { RemoteError } from '../warm/channel.ts';

const RESOURCE_NOT_FOUND = -32002;
export const LARGEST_FILE = 8 * 1024 * 1024;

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
