export type * from './member.ts';
export * from './member-work.ts';
export { Members } from './members.ts';
export * from './starters.ts';
