export type * from './acp.ts';
export * from './allowed-commands.ts';
export * from './engine.ts';
export * from './errors.ts';
export type * from './events.ts';
export * from './failures.ts';
export type * from './gate.ts';
export * from './local-time.ts';
export * from './project-folders.ts';
export * from './prompt-text.ts';
export * from './read-until-over.ts';
export type {
  Access,
  AllowedCommand,
  BillingRoute,
  Effort,
  EngineEvent,
  EngineRequest,
  FailureStatus,
  Outcome,
  Receipt,
  Refusal,
  RetryCause,
  RunStatus,
  Usage,
} from './schemas.ts';
export type * from './stages.ts';
