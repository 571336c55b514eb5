export { type Assessment, assessPrompt } from './assess.ts';
export { type Floor, floorOfFiles } from './floor.ts';
export { isSingleGoal } from './single-goal.ts';
