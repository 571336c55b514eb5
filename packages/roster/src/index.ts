export { type AssignRequest, type AssignResult, assign } from './assign.ts';
export { type Layer, mainCheckout, type Places, rosterFiles } from './files.ts';
export * from './markdown-lines.ts';
export type { Assignment } from './parse.ts';
export * from './roster.ts';
export * from './tools.ts';
export * from './upkeep.ts';
