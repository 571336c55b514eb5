// The program that a watchdog becomes when atris dies.
import { endLeftovers } from './family.ts';

const [owner, ...leaders] = process.argv.slice(2);
if (owner) await endLeftovers(owner, leaders.map(Number).filter(Boolean));
