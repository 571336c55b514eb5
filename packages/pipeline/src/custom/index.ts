export { CustomFiles } from './custom-files.ts';
export type { CustomAgent, CustomCommand, CustomFile, Rule } from './definitions.ts';
export type { CustomKind, CustomPlaces } from './folders.ts';
export { expandCommand } from './template.ts';
