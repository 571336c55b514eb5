export type { Limits } from '@atris/runner';
export * from './ask.ts';
export type * from './context.ts';
export * from './dispatch.ts';
export * from './doctor.ts';
export * from './limits.ts';
export * from './run-history.ts';
export {
  requireInstalled,
  selectWorker,
  staleDefault,
  switchEngine,
  type Worker,
  type WorkerChoice,
} from './worker.ts';
