import { processTable } from './process-table.ts';

/** Names one atris process for good: `<pid>_<start>_<boot>`. A pid alone may be reused. */
export type Owner = string;

let self: Owner | undefined;

export function currentOwner(): Owner {
  self ??= ownerOf(process.pid);
  return self;
}

export function isAlive(owner: Owner): boolean {
  return owner === currentOwner() || ownerOf(Number.parseInt(owner, 10)) === owner;
}

export function startOf(owner: Owner): number {
  return Number(owner.split('_')[1]);
}

/** The start of the name of every marker variable that this owner hands out. */
export function markerPrefix(owner: Owner): string {
  return `ATRIS_MARK_${owner}_`;
}

function ownerOf(pid: number): Owner {
  return `${pid}_${processTable.find(pid)?.started}_${processTable.boot()}`;
}
