// The program that a watchdog becomes when atris dies.
import { endFamily } from './family.ts';

const [owner = '', marker = '', leader] = process.argv.slice(2);
if (marker) await endFamily({ owner, marker, leader: leader ? Number(leader) : undefined });
