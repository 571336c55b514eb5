export * from './capture.ts';
export { endLeftovers } from './family.ts';
export * from './find-program.ts';
export * from './lasting-variables.ts';
export { currentOwner, isAlive, type Owner } from './owner.ts';
export * from './supervise.ts';
export * from './tail.ts';
