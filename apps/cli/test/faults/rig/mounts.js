import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';

const UNSHARE = ['--map-root-user', '--mount'];
export const DISK_BYTES = 4 * 1024 * 1024;

/** Needs Linux, util-linux, and the right to make a user namespace. */
export const canMount =
  execaSync('unshare', [...UNSHARE, 'sh', '-c', 'mount -t tmpfs none /tmp && nsenter --version'], { reject: false })
    .exitCode === 0;

/**
 * Moves the machine's commands into a mount namespace of their own, which nothing else on the real machine sees.
 * `mount` runs there too, and `view` gives the path by which a test sees a file as atris does.
 */
export async function enterNamespace(machine, { onTestFinished }) {
  const holder = execa('unshare', [...UNSHARE, 'sh', '-c', 'command -v nsenter; exec sleep 600'], { reject: false });
  onTestFinished(() => holder.kill('SIGKILL'));
  const nsenter = String((await once(holder.stdout, 'data'))[0]).trim();
  const enter = [`--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  const inside = (...words) => execa(nsenter, [...enter, ...words]);
  const view = (path) => join(`/proc/${holder.pid}/root`, path);
  // Entering a namespace leaves the working folder.
  machine.wrapper = [
    '/bin/sh',
    '-c',
    `exec "$0" ${enter.join(' ')} /bin/sh -c 'cd "$0" && exec "$@"' "$PWD" "$@"`,
    nsenter,
  ];
  machine.view = view;
  return {
    view,
    /** Puts the folder, with what it holds, on a small disk in memory. */
    async shrink(folder) {
      await inside('mount', '-t', 'tmpfs', '-o', `size=${DISK_BYTES},mode=700`, 'none', folder);
      cpSync(folder, view(folder), { recursive: true, verbatimSymlinks: true });
    },
    /** It writes no more than the small disk holds, wherever it is pointed. */
    fill: (folder) => inside('sh', '-c', `head -c ${DISK_BYTES} /dev/zero > "$0/filler" || true`, folder),
    makeReadOnly: (folder) => inside('mount', '--bind', '-o', 'ro', folder, folder),
  };
}
