// The watchdog loads this after atris has died, so it depends on nothing but Node.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessEntry {
  pid: number;
  parent: number;
  /** The session on Linux, and the process group on macOS, whose `ps` shows no session ids. */
  group: number;
  /** With the pid, this tells a process from a later one that got the same number. */
  started: number;
  environment(): string;
}

export interface ProcessTable {
  /** Live processes only: a zombie has already ended. */
  list(): ProcessEntry[];
  find(pid: number): ProcessEntry | undefined;
  /** Distinguishes boots, where start times are counted from the boot. */
  boot(): string;
}

const procTable: ProcessTable = {
  list() {
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
    const skipped = kernelThreads();
    return pids.flatMap((pid) => (!skipped.has(pid) && procTable.find(Number(pid))) || []);
  },
  find(pid) {
    const stat = readProc(`${pid}/stat`);
    // The program's name comes second, in parentheses, and may itself hold spaces and parentheses.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (!stat || fields[0] === 'Z') return undefined;
    const environment = (): string => readProc(`${pid}/environ`);
    return { pid, parent: Number(fields[1]), group: Number(fields[3]), started: Number(fields[19]), environment };
  },
  boot: () => readProc('sys/kernel/random/boot_id').slice(0, 8),
};

/** They are most of a machine's processes. In a container, process 2 is an ordinary one. */
function kernelThreads(): Set<string> {
  return new Set(/^2 \(kthreadd\) \w 0 /.test(readProc('2/stat')) ? readProc('2/task/2/children').split(' ') : []);
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    // The process has ended, or belongs to another user.
    return '';
  }
}

/** `environmentFlag` makes `ps` append each process's environment to its command. */
export function psTable(environmentFlag: string): ProcessTable {
  const ps = (selection: string[]): ProcessEntry[] => {
    const args = [environmentFlag, '-ww', ...selection, '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='];
    const { stdout } = spawnSync('/bin/ps', args, {
      encoding: 'utf8',
      env: { LC_ALL: 'C', TZ: 'UTC' },
      maxBuffer: 2 ** 28,
    });
    return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ \w+ +\d+ [\d:]+ \d{4}) (.*)$/gm)].map(
      (row) => ({
        pid: Number(row[1]),
        parent: Number(row[2]),
        group: Number(row[3]),
        started: Date.parse(`${row[4]} UTC`) / 1000,
        environment: () => row[5] ?? '',
      }),
    );
  };
  return { list: () => ps(['-A']), find: (pid) => ps(['-p', String(pid)])[0], boot: () => '0' };
}

export const processTable: ProcessTable = process.platform === 'linux' ? procTable : psTable('-E');
