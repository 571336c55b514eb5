export * from './companions.ts';
export * from './describe.ts';
export * from './ground.ts';
export type { Definition } from './parse/outline.ts';
