import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type EngineRequest, type Environment, projectFolders } from '@atris/core';

// People keep their own key in a project's .env, and the CLI takes these even from a folder it does not trust.
const CREDENTIALS = /^(?:GEMINI_API_KEY|GOOGLE_API_KEY|GOOGLE_CLOUD_PROJECT|GOOGLE_CLOUD_LOCATION)$/;
const STEERS_THE_CLI =
  /^(?:GEMINI|GOOGLE|CODE_ASSIST|CLOUD_SHELL|SANDBOX|SEATBELT|BUILD_SANDBOX|OTEL|OTLP|GIT_|LD_|DYLD_|BASH|RIPGREP|XDG_|SSL_|NODE_(?!ENV$)|ENV$|SHELL)|_PROXY$/i;

/**
 * The CLI loads a repository's .env, which could send the user's key to another server or make git run a program.
 * It leaves alone a variable that is already set, so each is set to nothing first.
 * A build keeps those that only its checks would read.
 */
export function maskProjectEnv({ cwd, access }: EngineRequest, env: Environment): Environment {
  const names = envFilesIn(projectFolders(cwd, env.HOME))
    .flatMap(namesIn)
    .filter((name) => env[name] === undefined && !CREDENTIALS.test(name))
    .filter((name) => access.mode === 'read-only' || STEERS_THE_CLI.test(name));
  return Object.fromEntries(names.map((name) => [name, '']));
}

export function envFilesIn(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => [join(folder, '.env'), join(folder, '.gemini', '.env')]);
}

function namesIn(path: string): string[] {
  try {
    if (!statSync(path).isFile()) return [];
    return readFileSync(path, 'utf8').match(/(?<=^\s*(?:export\s+)?)[\w.-]+(?=\s*[=:])/gm) ?? [];
  } catch {
    return [];
  }
}
