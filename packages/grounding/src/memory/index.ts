export * from './changes.ts';
export { LONGEST_MEMORY } from './fields.ts';
export * from './memory.ts';
export * from './recall.ts';
