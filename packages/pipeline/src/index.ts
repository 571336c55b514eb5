export type { Tier } from '@atris/core';
export * from './custom/index.ts';
export * from './heuristics/index.ts';
