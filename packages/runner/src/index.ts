export * from './acp/program.ts';
export { realTarget } from './authorize.ts';
export { createMachine, locateBinary, overrideVariable } from './machine.ts';
export * from './run-engine.ts';
export { UNKNOWN_USAGE } from './turn.ts';
export type { AcpOptions, Limits, RunOptions } from './types.ts';
export { freeSession, stopWarmHosts, warmHosts } from './warm/connect.ts';
export type { AgentStatus, HostStatus } from './warm/protocol.ts';
