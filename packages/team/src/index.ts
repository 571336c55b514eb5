export type * from './member.ts';
