export * from './jobs.ts';
export * from './record.ts';
export * from './select.ts';
export type * from './source.ts';
