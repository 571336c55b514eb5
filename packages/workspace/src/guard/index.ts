export { examineChange } from './examine.ts';
export { type Objection, type ScreenContext, screenChange } from './screen.ts';
export type { Examination, Subject } from './types.ts';
