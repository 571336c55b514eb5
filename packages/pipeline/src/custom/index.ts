export { CustomFiles } from './custom-files.ts';
export type { CustomAgent, CustomCommand, CustomFile, Rule } from './definitions.ts';
export { textOf } from './field-values.ts';
export type { CustomKind, CustomPlaces } from './folders.ts';
export { readProjectMarkdown } from './folders.ts';
export { isSameKey, type MarkdownFile, problemAt, readFrontMatter } from './front-matter.ts';
export { expandCommand } from './template.ts';
