export type { Tier } from '@atris/core';
export * from './heuristics/index.ts';
