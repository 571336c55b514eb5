export { type AgentStatus, type HostStatus, type Limits, stopWarmHosts, UNKNOWN_USAGE, warmHosts } from '@atris/runner';
export * from './ask.ts';
export * from './asking.ts';
export type * from './context.ts';
export * from './default-engine.ts';
export * from './dispatch.ts';
export * from './doctor.ts';
export {
  type EngineListing,
  type LaneListing,
  listEngines,
  listLanes,
  listModels,
  type ModelMenu,
} from './engine-list.ts';
export * from './fan/collect.ts';
export * from './fan/fan.ts';
export { noteOf } from './fan/note.ts';
export * from './fan/run-folder.ts';
export type { SlotChoice } from './fan/slots.ts';
export * from './fan/synthesis.ts';
export * from './guards/match.ts';
export { activeCoolings, clearCoolings } from './health.ts';
export type * from './job.ts';
export * from './limits.ts';
export * from './lineup.ts';
export type { Pin } from './pins.ts';
export { withPrep } from './prep.ts';
export * from './run-history.ts';
export * from './standings.ts';
export * from './tiers.ts';
export { loadExactly, loadWorker, requireInstalled, type Worker, withSettings } from './worker.ts';
