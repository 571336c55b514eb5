import { capture } from '@atris/process';
import { QUIET_CONFIG } from './git.ts';
import type { Repository, Target } from './repository.ts';

const REMOTE_TIMEOUT_MS = 30_000;

export type RemoteComparison =
  { remote: string; error: string } | { remote: string; branch: string; ahead: number; behind: number };

/** Fetches the remote's default branch and counts the commits between it and the target. */
export async function compareWithRemote(
  { git }: Repository,
  target: Target,
  signal?: AbortSignal,
): Promise<RemoteComparison | undefined> {
  const remotes = (await git.text(['remote'])).split('\n').filter(Boolean);
  if (remotes.length === 0) return undefined;
  const configured = await git.optional(['config', `branch.${target.branch}.remote`]);
  const remote = [configured, 'origin'].find((name) => name && remotes.includes(name)) ?? remotes[0] ?? '';

  const overNetwork = (...args: string[]): ReturnType<typeof capture> =>
    capture({
      file: 'git',
      args: [...QUIET_CONFIG.flatMap((setting) => ['-c', setting]), ...args],
      cwd: git.cwd,
      env: { ...git.env, GIT_TERMINAL_PROMPT: '0' },
      timeoutMs: REMOTE_TIMEOUT_MS,
      signal,
    });
  const failed = ({ stderr }: { stderr: string }): RemoteComparison => ({
    remote,
    error: stderr.trim().split('\n')[0] || 'no answer',
  });

  // Asked of the remote: the local `origin/HEAD` is written once, at the clone, and may be stale or absent.
  const head = await overNetwork('ls-remote', '--symref', '--', remote, 'HEAD');
  if (head.exitCode !== 0) return failed(head);
  const branch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(head.stdout)?.[1];
  const commit = /^([0-9a-f]+)\tHEAD$/m.exec(head.stdout)?.[1];
  if (!branch || !commit) return undefined;

  const tracking = `refs/remotes/${remote}/${branch}`;
  if ((await git.optional(['rev-parse', '--verify', '--quiet', tracking])) !== commit) {
    const only = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
    const fetched = await overNetwork('fetch', '--quiet', ...only, '--', remote, `+refs/heads/${branch}:${tracking}`);
    if (fetched.exitCode !== 0) return failed(fetched);
  }
  const counts = await git.text(['rev-list', '--left-right', '--count', `${target.commit}...${tracking}`]);
  const [ahead = 0, behind = 0] = counts.split('\t').map(Number);
  return { remote, branch, ahead, behind };
}
