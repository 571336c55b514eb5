export * from './machine.ts';
export * from './run-engine.ts';
export { UNKNOWN_USAGE } from './turn.ts';
export type { Limits, RunOptions } from './types.ts';
