export * from './conformance/conformance.ts';
export type { Routes, Script, Step } from './model-server/script.ts';
export * from './model-server/server.ts';
export { answerOf, eventsOfType } from './read-output.ts';
export * from './real-clis.ts';
export * from './replay.ts';
export * from './run-adapter.ts';
export * from './run-supervised.ts';
export * from './sandbox.ts';
