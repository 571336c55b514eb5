export { AtrisError, type AtrisEvent, isAtrisError, type Receipt, type RunEvent } from '@atris/core';
export { type Answer, type Diagnosis, type EngineListing, type ModelMenu, PROMPT_LIMIT_BYTES } from '@atris/dispatch';
export type { BuildResult, BuildSubject, TaskResult } from '@atris/fleet';
export type { CheckRecord, Task, TaskEvent } from '@atris/store';
export * from './atris.ts';
export * from './demo/demo.ts';
export type { InitResult } from './init.ts';
export * from './scaffold/scaffold.ts';
export type { AtrisOptions } from './wiring.ts';
