export type { Leases } from './leases.ts';
export type { Preferences } from './preferences.ts';
export * from './private-files.ts';
export * from './run-log.ts';
export type { RecordedRun } from './runs.ts';
export * from './secrets.ts';
export * from './store.ts';
export type * from './task-records.ts';
export type { Tasks } from './tasks.ts';
